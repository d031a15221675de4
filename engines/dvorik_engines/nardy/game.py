"""Long nardy behind the common game interface."""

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
from dvorik_engines.nardy.coach import THRESHOLDS
from dvorik_engines.nardy.player import simple_player
from dvorik_engines.nardy.rules import notation, referee
from dvorik_engines.nardy.rules.guide import step_graph
from dvorik_engines.nardy.rules.refusals import check_move
from dvorik_engines.nardy.rules.state import FULL_HEAD, Move, Position


class Nardy(Game[Position, Position, Move]):
    name = "nardy"
    title = Phrase(en="Long nardy", ru="Длинные нарды")
    has_chance = True
    sides = WHITE_AND_BLACK
    thresholds = THRESHOLDS
    level_ratings = (1100, 1500, 1840, 2050)
    match_lengths = (3, 5, 7)

    def start(self, setup: Setup, chance: Chance) -> Position:
        opener = referee.opening_seat(chance) if setup.opener is None else setup.opener
        return Position((FULL_HEAD, FULL_HEAD), opener)

    def roll(self, state: Position, chance: Chance) -> Position:
        if state.dice:
            return state
        dice = (referee.roll_die(chance), referee.roll_die(chance))
        return Position(state.checkers, state.turn, dice)

    def dice(self, state: Position) -> tuple[int, int] | None:
        return (state.dice[0], state.dice[1]) if state.dice else None

    def turn(self, state: Position) -> int:
        return state.turn

    def legal_moves(self, state: Position) -> list[Move]:
        return referee.legal_moves(state)

    def apply(self, state: Position, move: Move) -> Position:
        return referee.apply(state, move)

    def outcome(self, state: Position) -> Outcome | None:
        return referee.outcome(state)

    def forfeit(self, state: Position, seat: int) -> tuple[float, ...]:
        return referee.scores(state, loser=seat)

    def passing_move(self, state: Position) -> Move | None:
        return () if state.dice and referee.legal_moves(state) == [()] else None

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def parse_move(self, state: Position, text: str) -> Move:
        move = notation.read_move(text)
        check_move(state, move)
        return move

    def format_move(self, move: Move) -> str:
        return notation.format_move(move)

    def parse_position(self, position: object) -> Position:
        return notation.parse_position(position)

    def format_position(self, state: Position) -> Json:
        return notation.format_position(state)

    def format_view(self, view: Position) -> Json:
        return notation.format_position(view)

    def guide(self, state: Position) -> Json:
        if not state.dice or referee.outcome(state):
            return None
        return {"nodes": [[list(edge) for edge in edges] for edges in step_graph(state)]}

    def choose(
        self, seen: Recollection[Position, Move], level: Level, seed: int, ms: int | None
    ) -> Move:
        # Imported here so that a process which only referees never loads a player.
        from dvorik_engines.nardy.player import strong_player

        return strong_player.choose(seen.view, level, seed, ms)

    def explain(
        self, seen: Recollection[Position, Move], move: Move
    ) -> Explanation[Position, Move]:
        from dvorik_engines.nardy.coach import advice

        return advice.explain(seen.view, move)

    def hint(self, seen: Recollection[Position, Move]) -> Hint[Move]:
        from dvorik_engines.nardy.coach import advice

        return advice.hint(seen.view)

    def warm_up(self) -> None:
        from dvorik_engines.nardy.coach import advice
        from dvorik_engines.nardy.player import strong_player

        strong_player.warm_up()
        advice.warm_up()

    def improvise(self, seen: Recollection[Position, Move], level: Level, seed: int) -> Move:
        return simple_player.choose(seen.view, level, seed)
