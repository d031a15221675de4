"""Glicko-2, and where a guest stands in a game."""
