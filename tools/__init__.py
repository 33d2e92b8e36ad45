"""Developers' tools, which are not installed. docs/figures.md says what each measures."""
