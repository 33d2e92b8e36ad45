"""What is remembered of each learner."""
