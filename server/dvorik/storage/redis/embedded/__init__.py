"""The Redis that Dvorik runs for itself when it is given none."""
