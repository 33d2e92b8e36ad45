"""What is derived from the answers and games: mastery, rating, schedule and error rate."""
