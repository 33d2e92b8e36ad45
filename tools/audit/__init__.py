"""Independent checks of what the coach and the lessons say."""
