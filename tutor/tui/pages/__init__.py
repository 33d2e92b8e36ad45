"""The layouts of a page."""
