"""The deal, the moves of a round, and the end of the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.referee import Outcome
from dvorik_engines.durak.rules.cards import (
    COVERS,
    DECK,
    OF_SUIT,
    SAME_RANK,
    Card,
    Cards,
    Suit,
    holds,
    listed,
    set_of,
    suit_of,
)
from dvorik_engines.durak.rules.state import (
    Done,
    Move,
    Play,
    Round,
    RoundStart,
    Rules,
    State,
    Take,
    Transfer,
    View,
)

SEAT_COUNTS = range(2, 7)
FULL_HAND = 6
MOST_ATTACKS = 6
REPETITIONS = 3

_PLAYS = tuple(Play(card) for card in DECK)


def deal(seats: int, rules: Rules, chance: Chance) -> State:
    deck = list(DECK)
    for last in reversed(DECK[1:]):
        other = chance.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    dealt = seats * FULL_HAND
    hands = tuple(set_of(deck[first : first + FULL_HAND]) for first in range(0, dealt, FULL_HAND))
    pack = tuple(deck[dealt + 1 :] + deck[dealt : dealt + 1])
    trump = suit_of(pack[-1] if pack else deck[-1])
    attacker = _holder_of_lowest_trump(hands, trump)
    if attacker is None:
        attacker = chance.below(seats)
    return open_round(hands, pack, trump, rules, attacker)


def _holder_of_lowest_trump(hands: Sequence[Cards], trump: Suit) -> int | None:
    for card in listed(OF_SUIT[trump]):
        for seat, hand in enumerate(hands):
            if holds(hand, card):
                return seat
    return None


def open_round(
    hands: tuple[Cards, ...],
    pack: tuple[Card, ...],
    trump: Suit,
    rules: Rules,
    attacker: int,
    earlier: tuple[RoundStart, ...] = (),
) -> State:
    """An empty table, in a game that goes on, with the lead at `attacker` or next after them."""
    if not hands[attacker]:
        attacker = next_in_play(attacker, hands, len(pack))
    round_ = Round(attacker, next_in_play(attacker, hands, len(pack)), attacker)
    out = frozenset([seat for seat, hand in enumerate(hands) if not hand])
    can_cycle = rules.perevodnoy or len(hands) > 2
    starts = (*earlier, (attacker, hands)) if can_cycle else ()
    return State(hands, pack, trump, round_, rules, out, starts)


def next_in_play(seat: int, hands: Sequence[int], pack_size: int) -> int:
    """The nearest seat to the left that is not out; failing that, simply the nearest.

    Only the emptiness of `hands` matters, so their sizes will do.
    """
    seats = len(hands)
    for step in range(1, seats):
        if pack_size or hands[(seat + step) % seats]:
            return (seat + step) % seats
    return (seat + 1) % seats


def attacking_side(attacker: int, defender: int, seats: int) -> list[int]:
    """The attacker, then the others clockwise: the order of throwing in, and of drawing."""
    return [s % seats for s in range(attacker, attacker + seats) if s % seats != defender]


def next_thrower(
    attacker: int, defender: int, passed: frozenset[int], hands: Sequence[Cards]
) -> int | None:
    for seat in attacking_side(attacker, defender, len(hands)):
        if hands[seat] and seat not in passed:
            return seat
    return None


def attack_limit(round_: Round, defender_holds: int) -> int:
    return min(MOST_ATTACKS, defender_holds + len(round_.covers))


def matching_ranks(cards: Sequence[Card]) -> Cards:
    matching = 0
    for card in cards:
        matching |= SAME_RANK[card]
    return matching


def next_player_can_answer(seen: View) -> bool:
    """Whether the seat after the defender holds enough cards to face a transfer."""
    heir = next_in_play(seen.round.defender, seen.hand_sizes, seen.pack_size)
    return seen.hand_sizes[heir] > len(seen.round.attacks)


def turn(round_: Round) -> int:
    return round_.defender if round_.awaits_defence or round_.thrower is None else round_.thrower


def view(state: State, seat: int | None) -> View:
    return View(
        hand=None if seat is None else state.hands[seat],
        hand_sizes=tuple(map(int.bit_count, state.hands)),
        pack_size=len(state.pack),
        trump=state.trump,
        trump_card=state.pack[-1] if state.pack else None,
        round=state.round,
        rules=state.rules,
    )


def legal_moves(seen: View) -> list[Move]:
    """The moves of the seat to move, which follow from its own view alone."""
    round_, hand = seen.round, seen.hand or 0
    if not round_.attacks:
        return _plays(hand)
    if not round_.awaits_defence:
        return [*_plays(hand & matching_ranks(round_.attacks + round_.covers)), Done()]
    attack = round_.attacks[len(round_.covers)]
    moves = _plays(hand & COVERS[seen.trump][attack])
    if seen.rules.perevodnoy and not round_.covers and next_player_can_answer(seen):
        moves += map(Transfer, listed(hand & SAME_RANK[attack]))
    return [*moves, Take()]


def _plays(cards: Cards) -> list[Move]:
    return [_PLAYS[card] for card in listed(cards)]


def apply(state: State, move: Move) -> State:
    round_, hands, seat = state.round, list(state.hands), turn(state.round)
    attacker, defender, passed = round_.attacker, round_.defender, round_.passed
    attacks, covers, taking = round_.attacks, round_.covers, round_.taking
    match move:
        case Play(card=card) if seat == defender:
            hands[seat] ^= 1 << card
            if passed and not holds(matching_ranks(attacks + covers), card):
                passed = frozenset()
            covers += (card,)
        case Play(card=card):
            hands[seat] ^= 1 << card
            attacks += (card,)
        case Transfer(card=card):
            hands[seat] ^= 1 << card
            attacks += (card,)
            attacker, defender = seat, next_in_play(seat, hands, len(state.pack))
        case Take():
            taking = True
        case Done():
            passed |= {seat}
    thrower = next_thrower(attacker, defender, passed, hands)
    round_ = Round(attacker, defender, thrower, attacks, covers, taking, passed)
    state = replace(state, hands=tuple(hands), round=round_)
    return _close_round(state) if round_is_spent(state) else state


def round_is_spent(state: State) -> bool:
    """Judged on public facts only: closing for want of a matching rank would show a hand."""
    round_ = state.round
    if round_.awaits_defence:
        return False
    limit = attack_limit(round_, state.hands[round_.defender].bit_count())
    return round_.thrower is None or len(round_.attacks) >= limit


def _close_round(state: State) -> State:
    round_, hands, pack = state.round, list(state.hands), state.pack
    leader = defender = round_.defender
    if round_.taking:
        hands[defender] |= set_of(round_.attacks + round_.covers)
        leader = (defender + 1) % len(hands)
    if pack:
        for seat in (*attacking_side(round_.attacker, defender, len(hands)), defender):
            wanted = max(0, FULL_HAND - hands[seat].bit_count())
            hands[seat] |= set_of(pack[:wanted])
            pack = pack[wanted:]
    if is_played_out(hands):
        idle = Round(leader, (leader + 1) % len(hands), None)
        return replace(state, hands=tuple(hands), pack=pack, round=idle, starts=())
    earlier = state.starts if round_.taking and pack == state.pack else ()
    return open_round(tuple(hands), pack, state.trump, state.rules, leader, earlier)


def is_played_out(hands: Sequence[Cards]) -> bool:
    """Whether, between rounds and after drawing, nobody is left to play against."""
    return len(hands) - hands.count(0) < 2


def outcome(state: State) -> Outcome | None:
    if state.round.attacks:
        return None
    if not any(state.hands):
        return _draw(state, "last_cards")
    if is_played_out(state.hands):
        return Outcome(tuple(0 if hand else 1 for hand in state.hands), "durak")
    if state.starts and state.starts.count(state.starts[-1]) >= REPETITIONS:
        return _draw(state, "repetition")
    return None


def _draw(state: State, reason: str) -> Outcome:
    seats = range(len(state.hands))
    return Outcome(tuple(1 if seat in state.out else 0.5 for seat in seats), reason)
