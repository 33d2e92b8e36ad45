"""Fits the coach's networks."""
