"""Durak behind the common game interface."""

from collections.abc import Sequence

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.game import Game, Json, Level, Outcome, Recollection, Setup
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.variants import Variant
from dvorik_engines.core.verdicts import Explanation, Hint
from dvorik_engines.durak.coach import THRESHOLDS
from dvorik_engines.durak.player import simple_player
from dvorik_engines.durak.rules import notation, referee, refusals
from dvorik_engines.durak.rules.state import Done, Move, State, View
from dvorik_engines.errors import IllegalMoveError

PEREVODNOY = "perevodnoy"


class Durak(Game[State, View, Move]):
    name = "durak"
    title = Phrase(en="Durak", ru="Дурак")
    seat_counts = referee.SEAT_COUNTS
    house_rules = (
        Variant(
            PEREVODNOY,
            Phrase(en="Perevodnoy", ru="Переводной"),
            Phrase(
                en="The defender may pass the attack on by adding a card of the same rank.",
                ru="Отбивающийся может перевести ход, положив карту того же достоинства.",
            ),
        ),
    )
    plain_rules = Phrase(en="Podkidnoy", ru="Подкидной")
    has_chance = True
    thresholds = THRESHOLDS
    level_ratings = (1430, 1500, 1700, 1910)

    def start(self, setup: Setup, chance: Chance) -> State:
        return referee.deal(setup.seats, PEREVODNOY in setup.variants, chance)

    def seats(self, state: State) -> int:
        return len(state.hands)

    def variants_in(self, state: State) -> tuple[str, ...]:
        return (PEREVODNOY,) if state.perevodnoy else ()

    def turn(self, state: State) -> int:
        return referee.turn(state.round)

    def legal_moves(self, state: State) -> Sequence[Move]:
        if referee.outcome(state):
            return ()
        return referee.legal_moves(referee.view(state, referee.turn(state.round)))

    def apply(self, state: State, move: Move) -> State:
        return referee.apply(state, move)

    def outcome(self, state: State) -> Outcome | None:
        return referee.outcome(state)

    def is_out(self, state: State, seat: int) -> bool:
        return not state.pack and not state.hands[seat]

    def passing_move(self, state: State) -> Move | None:
        return Done() if state.round.attacks and not state.round.awaits_defence else None

    def retractable(self, state: State, moves: Sequence[str]) -> bool:
        # Every other move shows a card, or says something of what its maker does not hold.
        return list(moves) == ["take"] and state.round.taking

    def view(self, state: State, seat: int | None) -> View:
        return referee.view(state, seat)

    def parse_move(self, state: State, text: str) -> Move:
        move = notation.parse_move(text)
        seen = referee.view(state, referee.turn(state.round))
        if move not in referee.legal_moves(seen):
            raise IllegalMoveError(refusals.broken_rule(seen, move))
        return move

    def format_move(self, move: Move) -> str:
        return notation.format_move(move)

    def parse_position(self, position: object) -> State:
        return notation.parse_position(position)

    def format_position(self, state: State) -> Json:
        return notation.format_position(state)

    def format_view(self, view: View) -> Json:
        return notation.format_view(view)

    def choose(
        self, seen: Recollection[View, Move], level: Level, seed: int, ms: int | None
    ) -> Move:
        if level in (Level.EASY, Level.MEDIUM):
            return simple_player.choose(seen, level, seed)
        # Imported here so that a process which only referees never loads Numba.
        from dvorik_engines.durak.player import strong_player

        return strong_player.choose(seen, level, seed, ms)

    def explain(self, seen: Recollection[View, Move], move: Move) -> Explanation[View, Move]:
        from dvorik_engines.durak.coach import answers

        return answers.explain(seen, move)

    def hint(self, seen: Recollection[View, Move]) -> Hint[Move]:
        from dvorik_engines.durak.coach import answers

        return answers.hint(seen)

    def warm_up(self) -> None:
        from dvorik_engines.durak.player import strong_player

        strong_player.warm_up()

    def improvise(self, seen: Recollection[View, Move], level: Level, seed: int) -> Move:
        return simple_player.choose(seen, level, seed)
