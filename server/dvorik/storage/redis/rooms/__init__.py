"""Rooms in Redis: their format, the commit, and the lists that lead to them."""
