"""What the coach can say, as data: of an open hand, of a closed one, and for the weak levels."""
