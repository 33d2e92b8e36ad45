"""Turns what a person types, in either language, into the actions that a view offers."""
