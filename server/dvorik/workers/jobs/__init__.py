"""Each kind of work that falls due."""
