"""A match at the table: who sits where, the play, and how it is told and shown."""
