"""Checking what the coaches say, on mistakes from self-play."""
