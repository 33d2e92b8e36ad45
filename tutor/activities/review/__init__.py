"""Going over a finished round: grades, luck and skill, retries, and game files."""
