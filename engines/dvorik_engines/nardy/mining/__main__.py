"""python -m dvorik_engines.nardy.mining --each 40: add to `data/puzzles.jsonl`."""

from dvorik_engines.coaching.mining import main
from dvorik_engines.nardy.game import Nardy
from dvorik_engines.nardy.mining.turns import THEMES, finds

main(Nardy(), finds, THEMES)
