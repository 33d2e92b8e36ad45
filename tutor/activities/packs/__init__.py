"""A teacher's pack as a course: its house rules, and what is done and what is next."""
