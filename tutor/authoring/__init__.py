"""Tools for those who write lessons and puzzles."""
