"""The shashki coach: judge a move, find what separates it from the best, and say so."""

from dvorik_engines.core.verdicts import Thresholds

THRESHOLDS = Thresholds(good=0.025, inaccuracy=0.07, mistake=0.14, blunder=0.25)
