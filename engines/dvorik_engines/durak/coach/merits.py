"""What is good in a move that nothing betters."""

from collections.abc import Iterator

from dvorik_engines.core.verdicts import Verdict
from dvorik_engines.durak.coach.facts import Fact, Motif
from dvorik_engines.durak.coach.faults import against_cheaper
from dvorik_engines.durak.coach.judgement import Judgement
from dvorik_engines.durak.coach.situation import HIGH, Situation
from dvorik_engines.durak.rules.cards import Card, set_of
from dvorik_engines.durak.rules.state import Done, Move, Play, Show, Take, Transfer


def merit(at: Situation, judged: Judgement, move: Move) -> Fact | None:
    if (result := judged.proven(move)) is not None:
        return Fact(Motif.FORCED_WIN if result == 1 else Motif.FORCED_DRAW) if result else None
    if isinstance(move, Play) and (rival := passed_over(at, judged, move)) is not None:
        return against_cheaper(at, rival, move.card)
    playable = [other.card for other in judged.prospects if isinstance(other, Play)]
    return next(_merits(at, move, playable), None)


def passed_over(at: Situation, judged: Judgement, move: Move) -> Card | None:
    """The cheapest cover, if it is worse than this one: a learner will ask why not that."""
    cheaper = at.cheaper_covers(move)
    is_worse = cheaper and judged.verdict(Play(cheaper[0])) is not Verdict.BEST
    return cheaper[0] if is_worse else None


def _merits(at: Situation, move: Move, playable: list[Card]) -> Iterator[Fact]:
    match move:
        case Transfer():
            yield Fact(Motif.TRANSFER, count=len(at.unbeaten) + 1)
        case Show():
            yield Fact(Motif.SHOW, count=len(at.unbeaten))
        case Take() if playable and all(map(at.is_trump, playable)):
            yield Fact(Motif.TRUMP_SAVED, 1 << min(playable))
        case Take() | Done() if playable and min(map(at.worth, playable)) >= (False, HIGH):
            yield Fact(Motif.CARDS_SAVED, set_of(playable))
        case Play(card=card) if at.round.awaits_defence:
            yield from _of_cover(at, card, [other for other in playable if other != card])
        case Play() if at.round.taking:
            yield Fact(Motif.DISCARD)
        case Play(card=card):
            yield from _of_attack(at, card)
            if at.round.attacks:
                yield Fact(Motif.THROW_IN, count=at.on_table + 1)
            elif at.worth(card) == min(map(at.worth, playable)):
                yield Fact(Motif.LOWEST_CARD)


def _of_cover(at: Situation, card: Card, others: list[Card]) -> Iterator[Fact]:
    if not at.is_new_rank(card) and any(map(at.invites, others)):
        yield Fact(Motif.NO_NEW_RANK)
    if others and all(at.worth(card) < at.worth(other) for other in others):
        yield Fact(Motif.CHEAPEST_COVER)
    if not at.is_trump(card):
        yield Fact(Motif.PLAIN_COVER)


def _of_attack(at: Situation, card: Card) -> Iterator[Fact]:
    if not at.target_may_hold & at.covers(card):
        yield Fact(Motif.UNBEATABLE)
    if not at.round.attacks and at.partners(card) and at.target_size > 1:
        yield Fact(Motif.PAIR_LEAD, at.partners(card))
    if not at.is_trump(card) and not at.target_may_hold & at.plain_covers(card):
        yield Fact(Motif.DRAWS_TRUMP)
