"""Turning away what is too much, too fast or from the wrong place."""
