"""python -m dvorik_engines.durak.mining --each 32: add to `data/puzzles.jsonl`."""

from dvorik_engines.coaching.mining import main
from dvorik_engines.durak.game import Durak
from dvorik_engines.durak.mining.endings import Theme, finds

main(Durak(), finds, list(Theme))
