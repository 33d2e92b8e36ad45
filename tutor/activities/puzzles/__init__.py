"""The puzzle trainer, and the refreshers that bring a missed skill back."""
