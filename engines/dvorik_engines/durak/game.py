"""Durak behind the common game interface."""

from collections.abc import Hashable, Sequence

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.game import Game, MoveTime
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player
from dvorik_engines.core.referee import Json, Setup, Teams
from dvorik_engines.core.verdicts import Coach
from dvorik_engines.durak.coach import THRESHOLDS
from dvorik_engines.durak.player import simple_player
from dvorik_engines.durak.rules import notation, referee, refusals, seats
from dvorik_engines.durak.rules.cards import listed
from dvorik_engines.durak.rules.guide import guide
from dvorik_engines.durak.rules.house_rules import HOUSE_RULES
from dvorik_engines.durak.rules.state import Done, Move, Play, Rules, State, Take, View
from dvorik_engines.errors import IllegalMoveError


class Durak(Game[State, View, Move]):
    name = "durak"
    title = Phrase(en="Durak", ru="Дурак")
    seat_counts = referee.SEAT_COUNTS
    house_rules = HOUSE_RULES
    plain_rules = Phrase(en="Podkidnoy", ru="Подкидной")
    usual_clocks = (MoveTime(15), MoveTime(30), MoveTime(60))
    has_chance = True
    hides_cards = True
    pass_text = notation.format_move(Done())
    thresholds = THRESHOLDS
    level_ratings = (1430, 1500, 1700, 1910)
    simple_player = simple_player

    apply = staticmethod(referee.apply)
    outcome = staticmethod(referee.outcome)
    view = staticmethod(referee.view)
    format_move = staticmethod(notation.format_move)
    parse_position = staticmethod(notation.parse_position)
    format_position = staticmethod(notation.format_position)
    format_view = staticmethod(notation.format_view)

    def start(self, setup: Setup, chance: Chance) -> State:
        return referee.deal(setup.seats, Rules.of(setup.variants), chance, setup.opener)

    def rules(self, state: State) -> Rules:
        return state.rules

    def seats(self, state: State) -> int:
        return len(state.hands)

    def teams(self, state: State) -> Teams:
        return seats.teams(len(state.hands), state.rules)

    def next_opener(self, state: State, scores: Sequence[float]) -> int | None:
        return seats.next_opener([hand.bit_count() for hand in state.hands], scores, state.rules)

    def turn(self, state: State) -> int:
        return referee.turn(state.round)

    def legal_moves(self, state: State) -> Sequence[Move]:
        if referee.outcome(state):
            return ()
        return referee.legal_moves(referee.view(state, referee.turn(state.round)))

    def is_out(self, state: State, seat: int) -> bool:
        return not state.pack and not state.hands[seat]

    def passing_move(self, state: State) -> Move | None:
        return Done() if state.round.attacks and not state.round.awaits_defence else None

    def may_add(self, state: State, seat: int) -> bool:
        round_ = state.round
        is_against = seats.are_opponents(seat, round_.defender, state.rules)
        return is_against and bool(round_.attacks and state.hands[seat])

    def round_terms(self, state: State) -> Hashable | None:
        round_ = state.round
        ranks = referee.matching_ranks(round_.cards)
        return (ranks, round_.defender, round_.taking) if ranks else None

    def moves_ahead(self, state: State, seat: int) -> Sequence[Move]:
        round_, hands = state.round, state.hands
        limit = referee.attack_limit(round_, hands[round_.defender].bit_count())
        if not self.may_add(state, seat) or seat in round_.passed or len(round_.attacks) >= limit:
            return ()
        line = seats.throwers(round_.attacker, round_.defender, hands, len(state.pack), state.rules)
        matching = hands[seat] & referee.matching_ranks(round_.cards)
        return [*map(Play, listed(matching)), Done()] if seat in line else ()

    def has_nothing_to_play(self, state: State) -> bool:
        return self.legal_moves(state) in ([Done()], [Take()])

    def retractable(self, state: State, moves: Sequence[str]) -> bool:
        # Every other move shows a card, or says something of what its maker does not hold.
        return list(moves) == ["take"] and state.round.taking

    def parse_move(self, state: State, text: str) -> Move:
        move = notation.parse_move(text)
        seen = referee.view(state, referee.turn(state.round))
        if not referee.is_legal(seen, move):
            raise IllegalMoveError(refusals.broken_rule(seen, move))
        return move

    def guide(self, state: State) -> Json:
        return None if referee.outcome(state) else guide(referee.view(state, self.turn(state)))

    @property
    def player(self) -> Player[View, Move]:
        from dvorik_engines.durak.player import strong_player

        return strong_player

    @property
    def coach(self) -> Coach[View, Move]:
        from dvorik_engines.durak.coach import answers

        return answers

    def warm_up(self) -> None:
        from dvorik_engines.durak.player import strong_player

        strong_player.warm_up()
