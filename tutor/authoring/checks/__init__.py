"""The checks that `conquian validate` runs."""
