"""Reads users' files: YAML, folders and zips."""
