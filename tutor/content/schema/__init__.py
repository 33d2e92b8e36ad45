"""The keys of lesson and puzzle files, and the values that they take."""
