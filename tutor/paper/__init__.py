"""Worksheets: lessons and puzzles as one HTML page to print."""
