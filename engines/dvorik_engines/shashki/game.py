"""Shashki behind the common game interface."""

from functools import reduce

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.game import (
    WHITE_AND_BLACK,
    Game,
    Json,
    Level,
    Outcome,
    Recollection,
    Setup,
)
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.verdicts import Explanation, Hint
from dvorik_engines.errors import IllegalMoveError
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.player import simple_player
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.board import NAMED
from dvorik_engines.shashki.rules.refusals import refusal
from dvorik_engines.shashki.rules.state import Move, Position, State


class Shashki(Game[State, Position, Move]):
    name = "shashki"
    title = Phrase(en="Shashki", ru="Шашки")
    rematch_swaps_seats = True
    allows_agreed_draws = True
    sides = WHITE_AND_BLACK
    thresholds = THRESHOLDS
    level_ratings = (900, 1500, 2050, 2650)

    def start(self, setup: Setup, chance: Chance) -> State:
        return State(referee.OPENING)

    def turn(self, state: State) -> int:
        return state.position.turn

    def legal_moves(self, state: State) -> list[Move]:
        return referee.legal_moves(state.position)

    def apply(self, state: State, move: Move) -> State:
        return referee.apply(state, move)

    def outcome(self, state: State) -> Outcome | None:
        return referee.outcome(state)

    def view(self, state: State, seat: int | None) -> Position:
        return state.position

    def parse_move(self, state: State, text: str) -> Move:
        position, start = state.position, NAMED.get(text[:2], 0)
        for move in referee.captures(position) or referee.quiet_moves(position, start):
            if notation.format_move(move) == text:
                return move
        raise IllegalMoveError(refusal(position, notation.parse_route(text)))

    def format_move(self, move: Move) -> str:
        return notation.format_move(move)

    def parse_position(self, position: object) -> State:
        return State(notation.parse_position(position))

    def format_position(self, state: State) -> Json:
        return notation.format_position(state.position)

    def format_view(self, view: Position) -> Json:
        return {"fen": notation.format_position(view)}

    def choose(
        self, seen: Recollection[Position, Move], level: Level, seed: int, ms: int | None
    ) -> Move:
        # Only processes that think for the computer should pay for loading the search.
        from dvorik_engines.shashki.player import strong_player

        return strong_player.choose(_present(seen), strong_player.STRENGTHS[level], seed, ms)

    def explain(
        self, seen: Recollection[Position, Move], move: Move
    ) -> Explanation[Position, Move]:
        from dvorik_engines.shashki.coach.answers import explain

        return explain(_present(seen), move)

    def hint(self, seen: Recollection[Position, Move]) -> Hint[Move]:
        from dvorik_engines.shashki.coach.answers import hint

        return hint(_present(seen))

    def warm_up(self) -> None:
        from dvorik_engines.shashki.player import strong_player

        strong_player.warm_up()

    def improvise(self, seen: Recollection[Position, Move], level: Level, seed: int) -> Move:
        return simple_player.choose(_present(seen), level, seed)


def _present(seen: Recollection[Position, Move]) -> State:
    return reduce(referee.apply, seen.moves, State(seen.views[0]))
