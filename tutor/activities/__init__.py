"""Lessons, puzzles and games in progress: all behaviour, no drawing."""
