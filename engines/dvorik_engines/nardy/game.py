"""Long nardy behind the common game interface."""

from collections.abc import Sequence

from dvorik_engines.core.chance import Chance, Luck, Stream
from dvorik_engines.core.game import WHITE_AND_BLACK, Game, GameTime, MoveTime
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player
from dvorik_engines.core.referee import Json, Setup
from dvorik_engines.core.tallies import Counts, Roll, RollsDice
from dvorik_engines.core.verdicts import Coach
from dvorik_engines.nardy.coach import THRESHOLDS
from dvorik_engines.nardy.player import simple_player
from dvorik_engines.nardy.rules import notation, referee
from dvorik_engines.nardy.rules.guide import step_graph
from dvorik_engines.nardy.rules.no_choice import obvious_move
from dvorik_engines.nardy.rules.refusals import check_move
from dvorik_engines.nardy.rules.state import FULL_HEAD, Move, Position, Rules

_EVERY_ROLL = [(first, second) for first in range(1, 7) for second in range(1, 7)]


class Nardy(Game[Position, Position, Move], RollsDice):
    name = "nardy"
    title = Phrase(en="Long nardy", ru="Длинные нарды")
    has_chance = True
    sides = WHITE_AND_BLACK
    thresholds = THRESHOLDS
    level_ratings = (1100, 1500, 1840, 2050)
    match_lengths = (3, 5, 7)
    usual_clocks = (MoveTime(30), MoveTime(60), GameTime(180, 10), GameTime(600, 10))
    simple_player = simple_player

    legal_moves = staticmethod(referee.legal_moves)
    apply = staticmethod(referee.apply)
    outcome = staticmethod(referee.outcome)
    forfeit = staticmethod(referee.scores)
    format_move = staticmethod(notation.format_move)
    parse_position = staticmethod(notation.parse_position)
    format_position = format_view = staticmethod(notation.format_position)

    def start(self, setup: Setup, chance: Chance) -> Position:
        opener = referee.opening_seat(chance) if setup.opener is None else setup.opener
        return Position((FULL_HEAD, FULL_HEAD), opener, rules=Rules.of(setup.variants))

    def rules(self, state: Position) -> Rules:
        return state.rules

    def awaits_chance(self, state: Position) -> bool:
        return not state.dice

    def roll(self, state: Position, chance: Chance) -> Position:
        return Position(state.checkers, state.turn, referee.roll_dice(chance), state.rules)

    def rolls(self, setup: Setup, luck: Luck, moves: int) -> list[Roll]:
        chance = Stream(luck)
        self.start(setup, chance)  # Rolling for the first turn draws on the same luck.
        return [referee.roll_dice(chance) for _ in range(moves)]

    def tally(self, rolls: Sequence[Roll]) -> Counts:
        return {
            "rolls": len(rolls),
            "doubles": sum(first == second for first, second in rolls),
            "pips": sum(sum(referee.dice_to_play(roll)) for roll in rolls),
        }

    def by_chance(self, counts: Counts) -> dict[str, float]:
        every = self.tally(_EVERY_ROLL)
        share = counts["rolls"] / every.pop("rolls")
        return {name: count * share for name, count in every.items()}

    def dice(self, state: Position) -> tuple[int, int] | None:
        return (state.dice[0], state.dice[1]) if state.dice else None

    def turn(self, state: Position) -> int:
        return state.turn

    def passing_move(self, state: Position) -> Move | None:
        return () if state.dice and referee.legal_moves(state) == [()] else None

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def parse_move(self, state: Position, text: str) -> Move:
        move = notation.read_move(text)
        check_move(state, move)
        return move

    def guide(self, state: Position) -> Json:
        if not state.dice or referee.outcome(state):
            return None
        nodes = [[list(edge) for edge in edges] for edges in step_graph(state)]
        if move := obvious_move(state):
            return {"nodes": nodes, "obvious": notation.format_move(move)}
        return {"nodes": nodes}

    @property
    def player(self) -> Player[Position, Move]:
        from dvorik_engines.nardy.player import strong_player

        return strong_player

    @property
    def coach(self) -> Coach[Position, Move]:
        from dvorik_engines.nardy.coach import answers

        return answers

    def warm_up(self) -> None:
        from dvorik_engines.nardy.coach import answers
        from dvorik_engines.nardy.player import strong_player

        strong_player.warm_up()
        answers.warm_up()
