"""The networks that estimate the chances after a move, without playing it out."""
