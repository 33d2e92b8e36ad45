"""Plays moves out to the end of the round, to make sure of the judge's estimates."""
