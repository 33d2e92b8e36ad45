"""The home screen, and the pages that set or look something up."""
