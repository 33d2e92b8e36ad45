"""Exports, imports and deletes learners."""
