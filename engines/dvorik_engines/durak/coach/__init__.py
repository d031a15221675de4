"""The Durak coach. It is given only what the seat has seen, so it cannot use a hidden card."""

from dvorik_engines.core.verdicts import Thresholds

THRESHOLDS = Thresholds(good=0.01, inaccuracy=0.03, mistake=0.08, blunder=0.2)
