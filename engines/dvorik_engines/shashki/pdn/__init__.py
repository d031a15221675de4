"""Portable Draughts Notation: read as people save it, and written as version 3.0 asks."""
