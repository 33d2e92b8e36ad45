"""A night at the table, with nothing counted, listed or pointed out."""
