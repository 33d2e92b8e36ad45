"""The teacher's view of a class, and learners who move between computers."""
