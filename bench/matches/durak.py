"""Yardsticks for Durak. Neither remembers a card."""

from random import Random

from bench.matches.runner import Player
from dvorik_engines import AnyPlaythrough
from dvorik_engines.durak.rules import notation, referee
from dvorik_engines.durak.rules.cards import rank_of, suit_of
from dvorik_engines.durak.rules.state import Play, Transfer, View

_LAPSES = 0.3


def _sight(play: AnyPlaythrough) -> tuple[View, list[Play | Transfer]]:
    """What the mover sees, and its cards from the cheapest; a transfer comes before a cover."""
    view = referee.view(play.state, play.turn)
    cards = [move for move in referee.legal_moves(view) if isinstance(move, Play | Transfer)]
    cards.sort(key=lambda m: (suit_of(m.card) == view.trump, rank_of(m.card), isinstance(m, Play)))
    return view, cards


def cheapest(play: AnyPlaythrough, _seed: int, _ms: int | None) -> str:
    """Leads, beats and throws in its cheapest card, but throws in no trump while the pack lasts."""
    view, cards = _sight(play)
    if view.round.awaits_defence:
        return notation.format_move(cards[0]) if cards else "take"
    if view.round.attacks and view.pack_size:
        cards = [move for move in cards if suit_of(move.card) != view.trump]
    return notation.format_move(cards[0]) if cards else "done"


def beginner(play: AnyPlaythrough, seed: int, ms: int | None) -> str:
    """A model, not a person: `cheapest`, except that three times in ten any card will do."""
    luck, (_, cards) = Random(seed), _sight(play)
    if cards and luck.random() < _LAPSES:
        return notation.format_move(luck.choice(cards))
    return cheapest(play, seed, ms)


PLAYERS: dict[str, Player] = {"cheapest": cheapest, "beginner": beginner}
