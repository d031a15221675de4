"""The coach: weighing a turn, finding what sets it apart from the best, and saying so."""

from dvorik_engines.core.verdicts import Thresholds

THRESHOLDS = Thresholds(good=0.001, inaccuracy=0.0075, mistake=0.015, blunder=0.03)
