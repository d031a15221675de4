"""Durak behind the common game interface."""

from collections.abc import Hashable, Sequence

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.game import Game, MoveTime
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.player import Player
from dvorik_engines.core.referee import Setup
from dvorik_engines.core.variants import Variant
from dvorik_engines.core.verdicts import Coach
from dvorik_engines.durak.coach import THRESHOLDS
from dvorik_engines.durak.player import simple_player
from dvorik_engines.durak.rules import notation, referee, refusals
from dvorik_engines.durak.rules.cards import listed
from dvorik_engines.durak.rules.state import Done, Move, Play, Rules, State, Take, View
from dvorik_engines.errors import IllegalMoveError


class Durak(Game[State, View, Move]):
    name = "durak"
    title = Phrase(en="Durak", ru="Дурак")
    seat_counts = referee.SEAT_COUNTS
    house_rules = (
        Variant(
            "perevodnoy",
            Phrase(en="Perevodnoy", ru="Переводной"),
            Phrase(
                en="The defender may pass the attack on by adding a card of the same rank.",
                ru="Отбивающийся может перевести ход, положив карту того же достоинства.",
            ),
        ),
    )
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
        return referee.deal(setup.seats, Rules.of(setup.variants), chance)

    def rules(self, state: State) -> Rules:
        return state.rules

    def seats(self, state: State) -> int:
        return len(state.hands)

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
        return bool(state.round.attacks and state.hands[seat]) and seat != state.round.defender

    def round_terms(self, state: State) -> Hashable | None:
        round_ = state.round
        ranks = referee.matching_ranks(round_.attacks + round_.covers)
        return (ranks, round_.defender, round_.taking) if ranks else None

    def moves_ahead(self, state: State, seat: int) -> Sequence[Move]:
        round_, hands = state.round, state.hands
        limit = referee.attack_limit(round_, hands[round_.defender].bit_count())
        if not self.may_add(state, seat) or seat in round_.passed or len(round_.attacks) >= limit:
            return ()
        ranks = referee.matching_ranks(round_.attacks + round_.covers)
        return [*map(Play, listed(hands[seat] & ranks)), Done()]

    def has_nothing_to_play(self, state: State) -> bool:
        return self.legal_moves(state) in ([Done()], [Take()])

    def retractable(self, state: State, moves: Sequence[str]) -> bool:
        # Every other move shows a card, or says something of what its maker does not hold.
        return list(moves) == ["take"] and state.round.taking

    def parse_move(self, state: State, text: str) -> Move:
        move = notation.parse_move(text)
        seen = referee.view(state, referee.turn(state.round))
        if move not in referee.legal_moves(seen):
            raise IllegalMoveError(refusals.broken_rule(seen, move))
        return move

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
