"""python -m dvorik_engines.shashki.mining --each 25: add to `data/puzzles.jsonl`."""

from dvorik_engines.coaching.mining import main
from dvorik_engines.shashki.game import Shashki
from dvorik_engines.shashki.mining.collection import puzzles_found
from dvorik_engines.shashki.mining.labels import Theme

main(Shashki(), puzzles_found, list(Theme))
