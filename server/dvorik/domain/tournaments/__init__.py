"""Tournaments: who plays whom, and how they stand. Players are named by their numbers."""
