"""Long nardy behind the common game interface."""

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.game import WHITE_AND_BLACK, Game, GameTime, MoveTime
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player
from dvorik_engines.core.referee import Json, Setup
from dvorik_engines.core.verdicts import Coach
from dvorik_engines.nardy.coach import THRESHOLDS
from dvorik_engines.nardy.player import simple_player
from dvorik_engines.nardy.rules import notation, referee
from dvorik_engines.nardy.rules.guide import step_graph
from dvorik_engines.nardy.rules.refusals import check_move
from dvorik_engines.nardy.rules.state import FULL_HEAD, Move, Position, Rules


class Nardy(Game[Position, Position, Move]):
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
        dice = (referee.roll_die(chance), referee.roll_die(chance))
        return Position(state.checkers, state.turn, dice, state.rules)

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
        return {"nodes": [[list(edge) for edge in edges] for edges in step_graph(state)]}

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
