"""What every activity is made of: actions in, views out, and the session that they share."""
