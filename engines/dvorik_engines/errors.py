"""What the rules refuse, and why."""

from dvorik_engines.core.phrase import Phrase

GAME_OVER = Phrase(en="The game is over", ru="Партия окончена")
NOT_ROLLED = Phrase(en="The dice have not been rolled", ru="Кости ещё не брошены")
IN_GAME = Phrase(en="Game {game}: {cause}", ru="Партия {game}: {cause}")
_QUOTE_LIMIT = 40


class RulesError(ValueError):
    """Base of every refusal. `str(error)` is English; `error.phrase` has each language."""

    def __init__(self, phrase: Phrase) -> None:
        super().__init__(phrase)
        self.phrase = phrase

    def __str__(self) -> str:
        return self.phrase.en


class InvalidSetupError(RulesError):
    """The game is not played with these seats or variants."""


class InvalidPositionError(RulesError):
    """The position is malformed, or could not stand on a table."""


class InvalidMoveError(RulesError):
    """The text is not a move in the game's notation."""


class IllegalMoveError(RulesError):
    """The move is well written but breaks a rule, which the message names."""


class InvalidRecordError(RulesError):
    """A saved game cannot be read, does not replay, or fails its check."""


def quoted(text: object) -> str:
    """Someone's input, made short and printable enough to repeat in a message."""
    shown = "".join(c if c.isprintable() else "?" for c in str(text)[: _QUOTE_LIMIT + 1])
    return f"'{shown[:_QUOTE_LIMIT]}…'" if len(shown) > _QUOTE_LIMIT else f"'{shown}'"
