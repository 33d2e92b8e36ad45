"""What is derived from the answers and games: mastery, rating, schedule, accuracy and error rate."""
