"""The course: its map, a lesson in progress, and the drill that asks one question."""
