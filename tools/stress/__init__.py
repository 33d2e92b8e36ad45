"""Kills, damage, random input and sweeps of the rules."""
