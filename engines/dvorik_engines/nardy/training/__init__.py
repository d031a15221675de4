"""How the files in `data/` are made: `python -m dvorik_engines.nardy.training`."""
