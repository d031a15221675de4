"""What separates a move from a better one. Each search yields its most telling fact first."""

from collections.abc import Iterator

from msgspec.structs import replace

from dvorik_engines.durak.coach.facts import Fact, Motif
from dvorik_engines.durak.coach.judgement import Judgement
from dvorik_engines.durak.coach.situation import HIGH, Situation, card_of, lowest
from dvorik_engines.durak.rules.cards import SAME_RANK, Card, listed, rank_of
from dvorik_engines.durak.rules.state import Done, Move, Play, Show, Take, Transfer

_RESULTS: dict[tuple[float | None, float | None], Motif] = {
    (1, 0): Motif.MISSED_WIN,
    (1, 0.5): Motif.WIN_LET_DRAW,
    (0.5, 0): Motif.MISSED_DRAW,
}
# Rules of thumb about high cards and trumps would mislead in an ending that is counted out.
_CERTAIN = {
    Motif.KNOWN_THROW_IN,
    Motif.KNOWN_COVER,
    Motif.KNOWN_TRANSFER,
    Motif.MISSED_UNBEATABLE,
    Motif.MISSED_TRUMP_DRAW,
    Motif.HOPELESS_DEFENCE,
}


def faults(at: Situation, judged: Judgement, move: Move) -> tuple[Fact, ...]:
    """The reason, last; in a counted ending, after what the player had to notice."""
    found, result = _differences(at, move, judged.best), judged.proven(move)
    if motif := _RESULTS.get((judged.proven(judged.best), result)):
        clue = next((fact for fact in found if fact.motif in _CERTAIN), None)
        if clue is None and at.others_hold:
            clue = Fact(Motif.COUNTED_HAND, at.others_hold, at.others_hold.bit_count())
        return (clue, Fact(motif)) if clue else (Fact(motif),)
    if judged.quickest and result == 1:
        return (Fact(Motif.SLOW_WIN, count=judged.rounds),)
    reason = next(found, None)
    return (reason,) if reason else ()


def against_cheaper(at: Situation, rival: Card, cover: Card) -> Fact | None:
    """What is wrong with beating the attack for less."""
    fact = next(_bad_cover(at, rival, cover), None)
    return replace(fact, rival=rival) if fact else None


def _differences(at: Situation, move: Move, best: Move) -> Iterator[Fact]:
    match move, best:
        case Take(), Play() if not _cannot_beat(at, best.card):
            yield Fact(Motif.NEEDLESS_TAKE, count=at.on_table)
        case Take() | Play() | Transfer(), Show():
            yield Fact(Motif.MISSED_SHOW, count=len(at.unbeaten))
        case Take() | Play(), Transfer():
            yield Fact(Motif.MISSED_TRANSFER, count=len(at.unbeaten) + 1)
        case Transfer(card=card), _:
            yield from _bad_transfer(at, card, best)
        case Play(card=card), Take():
            yield from _bad_defence(at, card)
        case Play(card=card), Play(card=better) if at.round.awaits_defence:
            yield from _bad_cover(at, card, better)
        case Play(card=card), Play(card=better):
            yield from _bad_attack(at, card, better)
        case Play(card=card), Done():
            yield from _bad_throw_in(at, card)
        case Done(), Play() if at.round.taking:
            yield Fact(Motif.MISSED_DISCARD)
        case Done(), Play(card=better):
            if not at.target_may_hold & at.covers(better):
                yield Fact(Motif.MISSED_UNBEATABLE)
            yield Fact(Motif.MISSED_THROW_IN, count=at.on_table + 1)


def _cannot_beat(at: Situation, cover: Card) -> int:
    """After this cover, a card already on the table for which I have no answer."""
    left = at.hand & ~(1 << cover)
    return next((1 << card for card in at.unbeaten[1:] if not left & at.covers(card)), 0)


def _bad_transfer(at: Situation, card: Card, best: Move) -> Iterator[Fact]:
    if not isinstance(best, Transfer) and (held := at.can_come_back(card)):
        yield Fact(Motif.KNOWN_TRANSFER, lowest(held))
    yield from _dearer(at, card, card_of(best))


def _bad_defence(at: Situation, card: Card) -> Iterator[Fact]:
    attack = at.unbeaten[0]
    if unanswered := _cannot_beat(at, card):
        yield Fact(Motif.HOPELESS_DEFENCE, unanswered)
    if held := at.invites(card) & at.others_hold:
        yield Fact(Motif.KNOWN_THROW_IN, held)
    if at.is_trump(attack) and at.view.pack_size:
        yield Fact(Motif.WORTH_TAKING)
    if at.is_trump(card):
        yield Fact(Motif.COSTLY_DEFENCE, count=at.on_table)
    if not at.round.covers and (partners := at.hand & SAME_RANK[attack] & ~at.trumps):
        yield Fact(Motif.PAIR_TO_TAKE, partners)
    if at.invites(card):
        yield Fact(Motif.RISKY_DEFENCE, count=at.on_table)
    if rank_of(card) >= HIGH:
        yield Fact(Motif.COSTLY_DEFENCE, count=at.on_table)
    yield from _weaker_hand(at, card, None)


def _bad_cover(at: Situation, card: Card, better: Card) -> Iterator[Fact]:
    invited, instead = at.invites(card), at.invites(better)
    if invited & at.others_hold and not instead & at.others_hold:
        yield Fact(Motif.KNOWN_THROW_IN, invited & at.others_hold)
    if at.is_trump(card) and not at.is_trump(better):
        yield _trump_spent(at)
    if invited and not at.is_new_rank(better):
        yield Fact(Motif.OPENED_RANK)
    yield from _dearer(at, card, better, by=2)
    if invited.bit_count() > instead.bit_count():
        yield Fact(Motif.SAFER_RANK, invited, instead.bit_count())
    yield from _weaker_hand(at, card, better)
    yield from _dearer(at, card, better)


def _bad_attack(at: Situation, card: Card, better: Card) -> Iterator[Fact]:
    if at.is_trump(card) and not at.is_trump(better) and at.view.pack_size:
        yield Fact(Motif.TRUMP_GIVEN) if at.round.taking else _trump_spent(at)
    if not at.round.taking:
        yield from _easier_to_meet(at, card, better)
    leads = not at.round.attacks and rank_of(card) != rank_of(better)
    extra = at.partners(better).bit_count() - at.partners(card).bit_count()
    if leads and extra > 0 and at.target_size > at.partners(card).bit_count() + 1:
        yield Fact(Motif.MISSED_PAIR, at.partners(better))
    yield from _dearer(at, card, better, by=2)
    yield from _weaker_hand(at, card, better)
    yield from _dearer(at, card, better)
    ways, fewer = ((at.target_may_hold & at.covers(c)).bit_count() for c in (card, better))
    if not at.round.taking and fewer < ways:
        yield Fact(Motif.FEWER_COVERS, at.target_may_hold & at.covers(better), ways)


def _easier_to_meet(at: Situation, card: Card, better: Card) -> Iterator[Fact]:
    """By what is known of the defender's hand."""
    held, possible = at.target_holds, at.target_may_hold
    if at.can_come_back(card) and not at.can_come_back(better):
        yield Fact(Motif.KNOWN_TRANSFER, lowest(at.can_come_back(card)))
    if possible & at.covers(card) and not possible & at.covers(better):
        yield Fact(Motif.MISSED_UNBEATABLE)
    if at.is_trump(better):
        return
    if held & at.plain_covers(card) and not held & at.plain_covers(better):
        yield Fact(Motif.KNOWN_COVER, lowest(held & at.plain_covers(card)))
    if possible & at.plain_covers(card) and not possible & at.plain_covers(better):
        yield Fact(Motif.MISSED_TRUMP_DRAW)


def _bad_throw_in(at: Situation, card: Card) -> Iterator[Fact]:
    taking = at.round.taking
    if at.is_trump(card):
        yield Fact(Motif.TRUMP_GIVEN) if taking else _trump_spent(at)
    if not taking and (held := at.target_holds & at.plain_covers(card)):
        yield Fact(Motif.KNOWN_COVER, lowest(held))
    if rank_of(card) >= HIGH:
        yield Fact(Motif.HIGH_CARD_GIVEN if taking else Motif.HIGH_THROW_IN)
    yield from _weaker_hand(at, card, None)


def _trump_spent(at: Situation) -> Fact:
    if at.view.pack_size:
        return Fact(Motif.EARLY_TRUMP, count=at.view.pack_size)
    return Fact(Motif.SPENT_TRUMP)


def _dearer(at: Situation, card: Card, better: Card | None, by: int = 1) -> Iterator[Fact]:
    """A difference of one rank is seldom the real reason, so it is looked for last."""
    if at.is_trump(card) and (better is None or not at.is_trump(better)):
        yield _trump_spent(at)
    elif better is not None and at.worth(card) >= (at.is_trump(better), rank_of(better) + by):
        yield Fact(Motif.TOO_HIGH)


def _weaker_hand(at: Situation, card: Card, better: Card | None) -> Iterator[Fact]:
    """What the cards that stay behind will lack."""
    if at.is_trump(card):
        return
    partners = listed(at.partners(card))
    # Whoever leads one of a pair means to throw the other in, and so breaks nothing.
    if at.round.attacks and len(partners) == 1 and (better is None or not at.partners(better)):
        yield Fact(Motif.BROKEN_PAIR, at.partners(card))
    if at.is_alone_in_suit(card) and (better is None or not at.is_alone_in_suit(better)):
        yield Fact(Motif.LAST_OF_SUIT)
    if (
        rank_of(card) > at.view.rules.lowest_rank
        and at.is_top_of_suit(card)
        and (better is None or not at.is_top_of_suit(better))
    ):
        yield Fact(Motif.TOP_OF_SUIT)
