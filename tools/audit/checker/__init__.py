"""Recomputes by brute force what the coach claims. It shares no code with the coach."""
