"""Long nardy behind the common game interface."""

from collections.abc import Sequence

from dvorik_engines.core.analyst import Analyst
from dvorik_engines.core.chance import Chance, Luck, Stream
from dvorik_engines.core.game import WHITE_AND_BLACK, Game, GameTime, MoveTime
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player
from dvorik_engines.core.referee import Json, Setup
from dvorik_engines.core.tallies import Counts, Roll, RollsDice
from dvorik_engines.core.verdicts import Coach
from dvorik_engines.nardy.coach import THRESHOLDS
from dvorik_engines.nardy.player import simple_player
from dvorik_engines.nardy.rules import cube, notation, referee
from dvorik_engines.nardy.rules.guide import step_graph
from dvorik_engines.nardy.rules.house_rules import HOUSE_RULES
from dvorik_engines.nardy.rules.no_choice import obvious_move
from dvorik_engines.nardy.rules.refusals import check_call, check_move
from dvorik_engines.nardy.rules.state import FULL_HEAD, Action, Call, Position, Rules

_EVERY_ROLL = [(first, second) for first in range(1, 7) for second in range(1, 7)]


class Nardy(Game[Position, Position, Action], RollsDice):
    name = "nardy"
    title = Phrase(en="Long nardy", ru="Длинные нарды")
    has_chance = True
    sides = WHITE_AND_BLACK
    thresholds = THRESHOLDS
    level_ratings = (1100, 1500, 1840, 2050)
    house_rules = HOUSE_RULES
    formality = Call.ROLL.value
    match_lengths = tuple(range(1, notation.LONGEST_MATCH + 1))
    usual_clocks = (MoveTime(30), MoveTime(60), GameTime(180, 10), GameTime(600, 10))
    simple_player = simple_player

    outcome = staticmethod(referee.outcome)
    forfeit = staticmethod(referee.scores)
    format_move = staticmethod(notation.format_move)
    parse_position = staticmethod(notation.parse_position)
    format_position = format_view = staticmethod(notation.format_position)

    def start(self, setup: Setup, chance: Chance) -> Position:
        opener = referee.opening_seat(chance) if setup.opener is None else setup.opener
        rules = Rules.of(setup.variants)
        held = cube.at_the_start(setup.match) if rules.cube else None
        last_roller = 1 - opener if rules.last_roll else None
        return Position((FULL_HEAD, FULL_HEAD), opener, (), rules, held, last_roller)

    def next_opener(self, state: Position, scores: Sequence[float]) -> int | None:
        return None if scores[0] == scores[1] else scores.index(max(scores))

    def rules(self, state: Position) -> Rules:
        return state.rules

    def legal_moves(self, state: Position) -> Sequence[Action]:
        if state.dice or referee.outcome(state):
            return referee.legal_moves(state)
        return list(cube.calls(state))

    def apply(self, state: Position, move: Action) -> Position:
        return cube.apply(state, move) if isinstance(move, Call) else referee.apply(state, move)

    def awaits_chance(self, state: Position) -> bool:
        return not (state.dice or cube.calls(state))

    def roll(self, state: Position, chance: Chance) -> Position:
        return cube.with_dice(state, referee.roll_dice(chance))

    def rolls(self, setup: Setup, luck: Luck, moves: Sequence[str]) -> list[Roll | None]:
        chance = Stream(luck)
        self.start(setup, chance)  # Rolling for the first turn draws on the same luck.
        return [None if move in notation.CALLS else referee.roll_dice(chance) for move in moves]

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

    def passing_move(self, state: Position) -> Action | None:
        return () if state.dice and referee.legal_moves(state) == [()] else None

    def view(self, state: Position, seat: int | None) -> Position:
        return state

    def parse_move(self, state: Position, text: str) -> Action:
        if call := notation.CALLS.get(text.strip()):
            check_call(state, call)
            return call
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
    def player(self) -> Player[Position, Action]:
        from dvorik_engines.nardy.player import strong_player

        return strong_player

    @property
    def coach(self) -> Coach[Position, Action]:
        from dvorik_engines.nardy.coach import answers

        return answers

    @property
    def analyst(self) -> Analyst[Position, Action]:
        from dvorik_engines.nardy.player import best_lines

        return best_lines

    def warm_up(self) -> None:
        from dvorik_engines.nardy.coach import answers
        from dvorik_engines.nardy.player import strong_player

        strong_player.warm_up()
        answers.warm_up()
