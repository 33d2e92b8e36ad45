"""Mines puzzles from seeded self-play. docs/puzzles.md explains how."""
