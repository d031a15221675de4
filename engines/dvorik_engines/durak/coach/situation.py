"""The questions that a player asks about the cards before a move."""

from dvorik_engines.durak.player.memory import Memory
from dvorik_engines.durak.rules import referee, seats
from dvorik_engines.durak.rules.cards import (
    COVERS,
    OF_SUIT,
    RANKS,
    SAME_RANK,
    Card,
    Cards,
    holds,
    listed,
    rank_of,
    suit_of,
)
from dvorik_engines.durak.rules.state import Move, Play, Show, Transfer

HIGH = RANKS.index("J")
"""The rank from which a card is worth keeping."""


def card_of(move: Move) -> Card | None:
    return move.card if isinstance(move, Play | Transfer | Show) else None


def lowest(cards: Cards) -> Cards:
    """Of cards of one suit or one rank, just the first."""
    return cards & -cards


class Situation:
    def __init__(self, memory: Memory) -> None:
        self.view = view = memory.view
        self.round = round_ = view.round
        self.hand = view.hand or 0
        self.trumps = OF_SUIT[view.trump]
        self.unbeaten = round_.unbeaten
        self.on_table = len(round_.cards)
        self.seat = seat = referee.turn(round_)
        self.target = round_.defender
        """Who would have to beat my card: the defender, or after a transfer the next in play."""
        table = (view.hand_sizes, view.pack_size, view.rules)
        others = [self.target]
        if round_.awaits_defence:
            self.target = seats.target_of(seat, *table)
            others = seats.throwers(round_.attacker, seat, *table)
        guessed = [memory.unseen if missing else 0 for missing in memory.missing]
        possible = [known | guess for known, guess in zip(memory.known, guessed, strict=True)]
        certain = possible if memory.is_complete else memory.known
        self.target_holds, self.target_may_hold = certain[self.target], possible[self.target]
        self.others_hold = sum(certain[other] for other in others)
        """Known to be with those who may throw in against me, or else with the defender."""
        self.others_may_hold = self.others_hold | max((guessed[s] for s in others), default=0)

    @property
    def target_size(self) -> int:
        return self.view.hand_sizes[self.target]

    @property
    def has_room(self) -> bool:
        """Whether more can be thrown in against my defence."""
        return len(self.round.attacks) < referee.attack_limit(self.round, self.hand.bit_count())

    def is_trump(self, card: Card) -> bool:
        return holds(self.trumps, card)

    def worth(self, card: Card) -> tuple[bool, int]:
        return self.is_trump(card), rank_of(card)

    def cheaper_covers(self, move: Move) -> list[Card]:
        """My cards that would beat the attack for less than this move does, cheapest first."""
        if not (isinstance(move, Play) and self.round.awaits_defence):
            return []
        covers = sorted(listed(self.hand & self.covers(self.unbeaten[0])), key=self.worth)
        return covers[: covers.index(move.card)]

    def covers(self, card: Card) -> Cards:
        return COVERS[self.view.trump][card]

    def plain_covers(self, card: Card) -> Cards:
        return self.covers(card) & ~self.trumps

    def partners(self, card: Card) -> Cards:
        """My other cards of its rank, but not a trump, which is too good to go with it."""
        return self.hand & SAME_RANK[card] & ~self.trumps & ~(1 << card)

    def is_alone_in_suit(self, card: Card) -> bool:
        return self.hand & OF_SUIT[suit_of(card)] == 1 << card

    def is_top_of_suit(self, card: Card) -> bool:
        return (self.hand & OF_SUIT[suit_of(card)]).bit_length() == card + 1

    def is_new_rank(self, card: Card) -> bool:
        return not holds(referee.matching_ranks(self.round.cards), card)

    def invites(self, cover: Card) -> Cards:
        """The cards that others might hold, and could throw in only because of this cover."""
        opens = self.has_room and self.is_new_rank(cover)
        return self.others_may_hold & SAME_RANK[cover] if opens else 0

    def can_come_back(self, card: Card) -> Cards:
        """The cards with which the target is known to be able to transfer this lead or transfer."""
        sizes = list(self.view.hand_sizes)
        sizes[self.seat] -= 1
        heir = seats.target_of(self.target, sizes, self.view.pack_size, self.view.rules)
        is_open = self.view.rules.perevodnoy and not (self.round.covers or self.round.taking)
        fits = sizes[heir] > len(self.round.attacks) + 1
        return self.target_holds & SAME_RANK[card] if is_open and fits else 0
