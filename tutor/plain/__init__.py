"""Plain mode: the same activities as lines of text, for screen readers and dumb terminals."""
