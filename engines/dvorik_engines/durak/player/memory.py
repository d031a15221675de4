"""What an attentive player knows of the cards, from nothing but what their seat has seen."""

from collections import Counter
from typing import Self

from msgspec import Struct

from dvorik_engines.core.player import Recollection
from dvorik_engines.durak.player.inference import Doubts
from dvorik_engines.durak.rules import referee, seats
from dvorik_engines.durak.rules.cards import Cards, set_of
from dvorik_engines.durak.rules.state import Move, Show, Take, View, cards_laid


class Memory(Struct, frozen=True):
    view: View
    shown: tuple[Cards, ...]
    """For each seat, what everybody knows it holds: cards picked up, turned up or shown."""
    discarded: Cards = 0
    repeated: tuple[tuple[int, Cards], ...] = ()
    """The attacker and my hand at each start that would draw the last two by coming once more."""
    seat: int | None = None
    doubts: Doubts = ()
    """Guesses, which `remember` never makes."""

    @classmethod
    def at_first_sight(cls, view: View, seat: int | None = None) -> Self:
        return cls(view, (0,) * len(view.hand_sizes), seat=seat)

    @property
    def known(self) -> tuple[Cards, ...]:
        """For each seat, the cards that I know it holds."""
        mine = self.view.hand or 0
        return tuple(mine if seat == self.seat else held for seat, held in enumerate(self.shown))

    @property
    def missing(self) -> tuple[int, ...]:
        """For each seat, how many of its cards I have not seen."""
        sizes = self.view.hand_sizes
        return tuple(size - held.bit_count() for size, held in zip(sizes, self.known, strict=True))

    @property
    def unseen(self) -> Cards:
        """In a game begun from a written position, some of these are not in play at all."""
        view = self.view
        turned_up = () if view.trump_card is None else (view.trump_card,)
        face_up = set_of(view.round.cards + turned_up)
        return view.rules.deck & ~(face_up | self.discarded | sum(self.known))

    @property
    def is_complete(self) -> bool:
        """Whether only one deal fits, so that every card's place can be deduced."""
        places = [count for count in self.missing if count] + [1] * (self.view.pack_size - 1)
        return places in ([], [self.unseen.bit_count()])


def remember(seen: Recollection[View, Move]) -> Memory:
    first = seen.views[0]
    shown, discarded = [0] * len(first.hand_sizes), 0
    starts = [] if first.round.attacks else [first]
    for before, move, after in zip(seen.views, seen.moves, seen.views[1:], strict=False):
        round_, mover = before.round, referee.turn(before.round)
        played = set_of(cards_laid(move))
        shown[mover] &= ~played
        if isinstance(move, Show):
            shown[mover] |= 1 << move.card
            starts.clear()
        if after.round.attacks:
            continue
        table = set_of(round_.cards) | played
        taken = round_.taking or isinstance(move, Take)
        sizes = list(before.hand_sizes)
        sizes[mover] -= played.bit_count()
        if taken:
            shown[round_.defender] |= table
            sizes[round_.defender] += table.bit_count()
        else:
            discarded |= table
        if before.trump_card is not None and after.trump_card is None:
            line = seats.drawing_order(round_.attacker, round_.defender, len(sizes))
            drew = [s for s in line if after.hand_sizes[s] > sizes[s]]
            shown[drew[-1]] |= 1 << before.trump_card
        if not taken or after.pack_size != before.pack_size:
            starts.clear()
        starts.append(after)
    return Memory(seen.view, tuple(shown), discarded, _repeated(starts), seen.seat)


def _repeated(starts: list[View]) -> tuple[tuple[int, Cards], ...]:
    """With more than two in the game, my own hand would not tell one start from another."""
    duels = [view for view in starts if sum(map(bool, view.hand_sizes)) == 2]
    met = Counter((view.round.attacker, view.hand or 0) for view in duels)
    return tuple(start for start, times in met.items() if times >= referee.REPETITIONS - 1)
