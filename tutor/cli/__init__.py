"""The conquian command."""
