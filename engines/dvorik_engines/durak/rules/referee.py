"""The deal, the moves of a round, and the end of the game."""

from collections.abc import Sequence

from msgspec.structs import replace

from dvorik_engines.core.chance import Chance
from dvorik_engines.core.referee import Outcome
from dvorik_engines.durak.rules import seats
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
    rank_of,
    set_of,
    suit_of,
)
from dvorik_engines.durak.rules.state import (
    MOST_ATTACKS,
    Cover,
    Done,
    Move,
    Play,
    Round,
    Rules,
    Several,
    Show,
    State,
    Take,
    Transfer,
    View,
    cards_laid,
)

SEAT_COUNTS = range(2, 7)
FULL_HAND = 6
REPETITIONS = 3

_PLAYS = tuple(Play(card) for card in DECK)


def deal(players: int, rules: Rules, chance: Chance, opener: int | None = None) -> State:
    deck = list(listed(rules.deck))
    for last in range(len(deck) - 1, 0, -1):
        other = chance.below(last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    dealt = players * FULL_HAND
    hands = tuple(set_of(deck[first : first + FULL_HAND]) for first in range(0, dealt, FULL_HAND))
    pack = tuple(deck[dealt + 1 :] + deck[dealt : dealt + 1])
    trump = suit_of(pack[-1] if pack else deck[-1])
    if opener is None or not (rules.durak_defends or rules.durak_skipped):
        opener = _holder_of_lowest_trump(hands, trump)
    if opener is None:
        opener = chance.below(players)
    return open_round(State(hands, pack, trump, Round(opener, opener, None), rules), opener)


def _holder_of_lowest_trump(hands: Sequence[Cards], trump: Suit) -> int | None:
    for card in listed(OF_SUIT[trump]):
        for seat, hand in enumerate(hands):
            if holds(hand, card):
                return seat
    return None


def open_round(state: State, leader: int) -> State:
    """An empty table, in a game that goes on. A leader who is out hands the lead on."""
    hands, left, rules = state.hands, len(state.pack), state.rules
    attacker = seats.first_in_play(leader, hands, left, rules)
    defender = seats.target_of(attacker, hands, left, rules)
    round_ = Round(attacker, defender, attacker, most_attacks=most_attacks(hands, left, rules))
    out = frozenset([seat for seat, hand in enumerate(hands) if not hand])
    can_cycle = rules.perevodnoy or len(hands) > 2
    starts = (*state.starts, (attacker, hands)) if can_cycle else ()
    return replace(state, round=round_, out=out, starts=starts)


def most_attacks(hands: Sequence[Cards], other_cards: int, rules: Rules) -> int:
    """Until the first bito, every card is in a hand or among the others in play."""
    is_first = rules.first_five and sum(hands).bit_count() + other_cards == rules.deck.bit_count()
    return MOST_ATTACKS - is_first


def next_thrower(state: State, attacker: int, defender: int, passed: frozenset[int]) -> int | None:
    for seat in seats.throwers(attacker, defender, state.hands, len(state.pack), state.rules):
        if state.hands[seat] and seat not in passed:
            return seat
    return None


def attack_limit(round_: Round, defender_holds: int) -> int:
    return min(round_.most_attacks, defender_holds + len(round_.covers))


def room_for_attacks(seen: View) -> int:
    round_ = seen.round
    return attack_limit(round_, seen.hand_sizes[round_.defender]) - len(round_.attacks)


def matching_ranks(cards: Sequence[Card]) -> Cards:
    matching = 0
    for card in cards:
        matching |= SAME_RANK[card]
    return matching


def heir_can_face(seen: View, attacks: int) -> bool:
    """Whether the seat that a transfer goes to holds enough cards."""
    heir = seats.target_of(seen.round.defender, seen.hand_sizes, seen.pack_size, seen.rules)
    return seen.hand_sizes[heir] >= attacks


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
        shown=state.shown,
    )


def legal_moves(seen: View) -> list[Move]:
    """The moves of the seat to move, from its own view alone: no `Several`, and no `Cover`."""
    round_, hand = seen.round, seen.hand or 0
    if not round_.attacks:
        return _plays(hand)
    if not round_.awaits_defence:
        return [*_plays(hand & matching_ranks(round_.cards)), Done()]
    attack = round_.unbeaten[0]
    moves = _plays(hand & COVERS[seen.trump][attack])
    if seen.rules.perevodnoy and not round_.covers:
        twins = hand & SAME_RANK[attack]
        if heir_can_face(seen, len(round_.attacks) + 1):
            moves += map(Transfer, listed(twins))
        if seen.rules.show_trump and heir_can_face(seen, len(round_.attacks)):
            moves += map(Show, listed(twins & OF_SUIT[seen.trump] & ~seen.shown))
    return [*moves, Take()]


def _plays(cards: Cards) -> list[Move]:
    return [_PLAYS[card] for card in listed(cards)]


def is_legal(seen: View, move: Move) -> bool:
    round_, hand = seen.round, seen.hand or 0
    match move:
        case Several(cards=cards):
            allowed = hand & matching_ranks(round_.cards or cards[:1])
            fits = len(cards) <= room_for_attacks(seen) and not round_.awaits_defence
            return fits and (set_of(cards) & allowed).bit_count() == len(cards)
        case Cover(card=card, attack=attack):
            is_due = round_.awaits_defence and attack in round_.unbeaten
            return is_due and holds(hand & COVERS[seen.trump][attack], card)
        case _:
            return move in legal_moves(seen)


def apply(state: State, move: Move) -> State:
    round_, seat, laid = state.round, turn(state.round), cards_laid(move)
    attacker, defender, passed = round_.attacker, round_.defender, round_.passed
    attacks, answers, taking = round_.attacks, round_.answers, round_.taking
    if laid:
        hands = list(state.hands)
        hands[seat] ^= set_of(laid)
        state = replace(state, hands=tuple(hands))
    match move:
        case Play(card=card) | Cover(card=card) if seat == defender:
            if passed and not holds(matching_ranks(round_.cards), card):
                passed = frozenset()
            place = attacks.index(move.attack) if isinstance(move, Cover) else answers.index(None)
            answers = (*answers[:place], card, *answers[place + 1 :])
        case Take():
            taking = True
        case Done():
            passed |= {seat}
        case Show(card=card):
            state = replace(state, shown=state.shown | 1 << card, starts=())
        case _:
            attacks, answers = attacks + laid, answers + (None,) * len(laid)
    if isinstance(move, Transfer | Show):
        attacker, defender = seat, seats.target_of(seat, state.hands, len(state.pack), state.rules)
    thrower, most = next_thrower(state, attacker, defender, passed), round_.most_attacks
    round_ = Round(attacker, defender, thrower, attacks, answers, taking, passed, most)
    state = replace(state, round=round_)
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
        hands[defender] |= set_of(round_.cards)
        leader = (defender + 1) % len(hands)
    if pack:
        for seat in seats.drawing_order(round_.attacker, defender, len(hands)):
            wanted = max(0, FULL_HAND - hands[seat].bit_count())
            hands[seat] |= set_of(pack[:wanted])
            pack = pack[wanted:]
    earlier = state.starts if round_.taking and pack == state.pack else ()
    after = replace(state, hands=tuple(hands), pack=pack, starts=earlier)
    if not seats.is_played_out(hands, state.rules):
        return open_round(after, leader)
    idle = Round(leader, (leader + 1) % len(hands), None)
    return replace(after, round=idle, starts=(), epaulettes=_takes_only_the_lowest(state))


def _takes_only_the_lowest(state: State) -> bool:
    return state.round.taking and all(
        rank_of(card) == state.rules.lowest_rank and suit_of(card) != state.trump
        for card in state.round.unbeaten
    )


def outcome(state: State) -> Outcome | None:
    hands = state.hands
    if state.round.attacks:
        return None
    if not any(hands):
        return _draw(state, "last_cards")
    if seats.is_played_out(hands, state.rules):
        durak = next(seat for seat, hand in enumerate(hands) if hand)
        scores = (int(seats.are_opponents(s, durak, state.rules)) for s in range(len(hands)))
        badges = ("epaulettes",) if state.epaulettes else ()
        return Outcome(tuple(scores), "durak", seats.teams(len(hands), state.rules), badges)
    if state.starts and state.starts.count(state.starts[-1]) >= REPETITIONS:
        return _draw(state, "repetition")
    return None


def _draw(state: State, reason: str) -> Outcome:
    players = len(state.hands)
    teams = seats.teams(players, state.rules)
    scores = (1 if seat in state.out and not teams else 0.5 for seat in range(players))
    return Outcome(tuple(scores), reason, teams)
