"""Matches between computer players. A module for each game holds its yardstick `PLAYERS`."""
