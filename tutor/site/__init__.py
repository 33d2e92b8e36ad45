"""The whole tutor as a static site: how it is built, and what runs it inside the browser."""
