"""Matches between people at several devices."""
