"""Builds a move from picked cards, or from a typed line."""
