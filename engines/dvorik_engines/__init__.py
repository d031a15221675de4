"""Rules and computer players for shashki, Durak and long nardy.

The names exported here are the library's whole public surface; docs/engines.md shows their use.
"""

from dvorik_engines.core.chance import Chance, Luck
from dvorik_engines.core.game import AnyGame, Game
from dvorik_engines.core.phrase import Language, Phrase
from dvorik_engines.core.player import Level, Player, Recollection
from dvorik_engines.core.playthrough import AnyPlaythrough, Playthrough
from dvorik_engines.core.referee import Json, Outcome, Referee, Setup, WrittenPosition
from dvorik_engines.core.variants import Rules, Variant
from dvorik_engines.core.verdicts import Coach, Explanation, Hint, Verdict
from dvorik_engines.errors import (
    IllegalMoveError,
    InvalidMoveError,
    InvalidPositionError,
    InvalidRecordError,
    InvalidSetupError,
    RulesError,
)
from dvorik_engines.registry import GAMES

__all__ = [
    "GAMES",
    "AnyGame",
    "AnyPlaythrough",
    "Chance",
    "Coach",
    "Explanation",
    "Game",
    "Hint",
    "IllegalMoveError",
    "InvalidMoveError",
    "InvalidPositionError",
    "InvalidRecordError",
    "InvalidSetupError",
    "Json",
    "Language",
    "Level",
    "Luck",
    "Outcome",
    "Phrase",
    "Player",
    "Playthrough",
    "Recollection",
    "Referee",
    "Rules",
    "RulesError",
    "Setup",
    "Variant",
    "Verdict",
    "WrittenPosition",
]
