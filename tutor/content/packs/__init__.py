"""Loads the built-in content and teachers' packs into a library."""
