"""Cards, numbers of cards and moves, in the forms that a sentence needs."""

from collections.abc import Sequence
from enum import IntEnum

from dvorik_engines.core import plurals
from dvorik_engines.core.phrase import Phrase
from dvorik_engines.durak.rules.cards import Card, rank_of, suit_of
from dvorik_engines.durak.rules.state import Done, Move, Round, Show, Take, Transfer, cards_laid


class Case(IntEnum):
    NOM = 0
    ACC = 1
    INS = 2


_RANKS = (
    ("2", "двойка", "двойку", "двойкой"),
    ("3", "тройка", "тройку", "тройкой"),
    ("4", "четвёрка", "четвёрку", "четвёркой"),
    ("5", "пятёрка", "пятёрку", "пятёркой"),
    ("6", "шестёрка", "шестёрку", "шестёркой"),
    ("7", "семёрка", "семёрку", "семёркой"),
    ("8", "восьмёрка", "восьмёрку", "восьмёркой"),
    ("9", "девятка", "девятку", "девяткой"),
    ("10", "десятка", "десятку", "десяткой"),
    ("jack", "валет", "валета", "валетом"),
    ("queen", "дама", "даму", "дамой"),
    ("king", "король", "короля", "королём"),
    ("ace", "туз", "туза", "тузом"),
)
_RANK_PLURALS = (
    ("twos", "двойки"),
    ("threes", "тройки"),
    ("fours", "четвёрки"),
    ("fives", "пятёрки"),
    ("sixes", "шестёрки"),
    ("sevens", "семёрки"),
    ("eights", "восьмёрки"),
    ("nines", "девятки"),
    ("tens", "десятки"),
    ("jacks", "валетов"),
    ("queens", "дам"),
    ("kings", "королей"),
    ("aces", "тузов"),
)
_SUITS = (("spades", "пик"), ("hearts", "червей"), ("diamonds", "бубен"), ("clubs", "треф"))

_TAKING = Phrase(en="taking", ru="взять")
_STOPPING = Phrase(en="ending your attack", ru="больше не подкидывать")
_TRANSFERRING = Phrase(en="transferring with {card}", ru="перевести {card}")
_SHOWING = Phrase(en="showing {card}", ru="показать {card}")
_COVERING = Phrase(en="covering with {card}", ru="побить {card}")
_THROWING = Phrase(en="throwing in {card}", ru="подкинуть {card}")
_LEADING = Phrase(en="leading {card}", ru="пойти {card}")


def named(cards: Sequence[Card], case: Case) -> Phrase:
    en = [f"the {_RANKS[rank_of(c)][0]} of {_SUITS[suit_of(c)][0]}" for c in cards]
    ru = [f"{_RANKS[rank_of(c)][1 + case]} {_SUITS[suit_of(c)][1]}" for c in cards]
    return Phrase(en=_joined(en, "and"), ru=_joined(ru, "и"))


def _joined(names: list[str], conjunction: str) -> str:
    return f" {conjunction} ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def rank_named(card: Card) -> Phrase:
    """In the accusative plural."""
    return Phrase(*_RANK_PLURALS[rank_of(card)])


def counted(count: int, case: Case) -> Phrase:
    """In the nominative or the accusative."""
    return plurals.counted(count, "card", "карта" if case is Case.NOM else "карту", "карты", "карт")


def action(round_: Round, move: Move) -> Phrase:
    """A gerund in English, an infinitive in Russian."""
    match move:
        case Take():
            return _TAKING
        case Done():
            return _STOPPING
        case Transfer(card=card):
            return _TRANSFERRING.fill(card=named([card], Case.INS))
        case Show(card=card):
            return _SHOWING.fill(card=named([card], Case.ACC))
        case _ if round_.attacks and not round_.awaits_defence:
            return _THROWING.fill(card=named(cards_laid(move), Case.ACC))
        case _:
            verb = _COVERING if round_.attacks else _LEADING
            return verb.fill(card=named(cards_laid(move), Case.INS))
