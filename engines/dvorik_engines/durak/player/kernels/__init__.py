"""The rules and the search as machine code."""
