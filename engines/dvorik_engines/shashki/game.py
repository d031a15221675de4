"""Shashki behind the common game interface."""

from collections.abc import Sequence

from dvorik_engines.core.analyst import Analyst
from dvorik_engines.core.chance import Chance
from dvorik_engines.core.game import WHITE_AND_BLACK, Game
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player
from dvorik_engines.core.rating_pools import RatingPool
from dvorik_engines.core.referee import Json, Setup
from dvorik_engines.core.verdicts import Coach
from dvorik_engines.errors import IllegalMoveError
from dvorik_engines.shashki.coach import THRESHOLDS
from dvorik_engines.shashki.player import simple_player
from dvorik_engines.shashki.rules import notation, referee
from dvorik_engines.shashki.rules.board import NAMED
from dvorik_engines.shashki.rules.house_rules import FEDERATION_DRAWS, PODDAVKI
from dvorik_engines.shashki.rules.refusals import refusal
from dvorik_engines.shashki.rules.state import Move, Rules, State


class Shashki(Game[State, State, Move]):
    name = "shashki"
    title = Phrase(en="Shashki", ru="Шашки")
    rematch_swaps_seats = True
    allows_agreed_draws = True
    sides = WHITE_AND_BLACK
    house_rules = (PODDAVKI, FEDERATION_DRAWS)
    thresholds = THRESHOLDS
    rating_pools = (
        RatingPool(name, title, ((), (FEDERATION_DRAWS.name,)), (900, 1500, 2050, 2650)),
        RatingPool(PODDAVKI.name, PODDAVKI.title, ((PODDAVKI.name,),), (900, 1500, 2010, 2390)),
    )
    simple_player = simple_player

    apply = staticmethod(referee.apply)
    outcome = staticmethod(referee.outcome)
    format_move = staticmethod(notation.format_move)

    def start(self, setup: Setup, chance: Chance) -> State:
        return State(referee.OPENING, rules=Rules.of(setup.variants))

    def rules(self, state: State) -> Rules:
        return state.rules

    def turn(self, state: State) -> int:
        return state.position.turn

    def legal_moves(self, state: State) -> list[Move]:
        return referee.legal_moves(state.position)

    def view(self, state: State, seat: int | None) -> State:
        return state

    def parse_move(self, state: State, text: str) -> Move:
        position, start = state.position, NAMED.get(text[:2], 0)
        for move in referee.captures(position) or referee.quiet_moves(position, start):
            if notation.format_move(move) == text:
                return move
        raise IllegalMoveError(refusal(position, notation.parse_route(text)))

    def parse_position(self, position: object, variants: Sequence[str] = ()) -> State:
        return State(notation.parse_position(position), rules=Rules.of(variants))

    def format_position(self, state: State) -> str:
        return notation.format_position(state.position)

    def format_view(self, view: State) -> Json:
        return {"fen": self.format_position(view)}

    @property
    def player(self) -> Player[State, Move]:
        from dvorik_engines.shashki.player import strong_player

        return strong_player

    @property
    def coach(self) -> Coach[State, Move]:
        from dvorik_engines.shashki.coach import answers

        return answers

    @property
    def analyst(self) -> Analyst[State, Move]:
        from dvorik_engines.shashki.player import best_lines

        return best_lines

    def build_tables(self) -> None:
        from dvorik_engines.shashki.training import five_pieces

        five_pieces.build()

    def warm_up(self) -> None:
        from dvorik_engines.shashki.player import strong_player

        strong_player.warm_up()
