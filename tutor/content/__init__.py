"""Lessons and puzzles: their files, and the kinds of exercise."""
