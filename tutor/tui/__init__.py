"""The Textual front end: it draws views and posts actions."""
