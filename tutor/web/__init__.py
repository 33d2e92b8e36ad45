"""A view as HTML. It knows no server."""
