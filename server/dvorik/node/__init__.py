"""Whole processes: the layers below, started and stopped in the right order."""
