"""What the coach can say, as data: of its own hand, in defence, of a closed hand, and as a weak level."""
