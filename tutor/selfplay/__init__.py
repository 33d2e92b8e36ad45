"""Whole rounds between computer players."""
