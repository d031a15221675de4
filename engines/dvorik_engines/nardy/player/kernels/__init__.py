"""Numba kernels: turns, the network, the bear-off tables and the lookahead."""
