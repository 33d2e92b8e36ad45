"""Turns a step into a question that the engine can judge."""
