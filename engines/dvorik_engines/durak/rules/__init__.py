"""The readable rules and the notation. Nothing here loads Numba."""
