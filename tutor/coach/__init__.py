"""Chooses moves and gives reasons, from one player's position alone."""
