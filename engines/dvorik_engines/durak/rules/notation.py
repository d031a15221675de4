"""Moves, positions and views as text and JSON."""

from collections.abc import Sequence

import msgspec
from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import Json
from dvorik_engines.durak.rules import plausibility, referee, seats
from dvorik_engines.durak.rules.cards import DECK, RANKS, SUITS, Card, Cards, holds, listed, set_of
from dvorik_engines.durak.rules.house_rules import HOUSE_RULES
from dvorik_engines.durak.rules.state import (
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
)
from dvorik_engines.errors import InvalidMoveError, InvalidPositionError, quoted

_NAMES = tuple(rank + suit for suit in SUITS for rank in RANKS)
_CARDS = {name: card for card, name in enumerate(_NAMES)}
_MOVES: dict[str, Move] = {
    **{_NAMES[card]: Play(card) for card in DECK},
    **{f"transfer {_NAMES[card]}": Transfer(card) for card in DECK},
    **{f"show {_NAMES[card]}": Show(card) for card in DECK},
    "take": Take(),
    "done": Done(),
}
_DETAIL_LIMIT = 120

_NOT_A_MOVE = Phrase(
    en="A move is a card (its rank, one of 23456789TJQKA, then its suit, one of SHDC), several "
    "cards, a cover such as '9H on 7H', 'take', 'done', or 'transfer' or 'show' and a card",
    ru="Ход — это карта (достоинство из 23456789TJQKA, затем масть из SHDC), несколько карт, "
    "ответ вида '9H on 7H', 'take', 'done' либо 'transfer' или 'show' и карта",
)
_MALFORMED = Phrase(
    en="This is not a Durak position: {detail}", ru="Это не позиция игры в дурака: {detail}"
)
_NOT_A_CARD = Phrase(en="{text} is not a card", ru="{text} — не карта")
_NOT_IN_THE_PACK = Phrase(
    en="'{card}' is not a card in a pack of {size}", ru="В колоде из {size} карт нет карты '{card}'"
)
_NOT_A_SUIT = Phrase(en="The trump must be S, H, D or C", ru="Козырем может быть S, H, D или C")
_TWICE = Phrase(en="{card} appears twice", ru="Карта {card} встречается дважды")
_SEATS = Phrase(en="There must be two to six hands", ru="Игроков должно быть от двух до шести")
_FIELD_NAMES_NO_SEAT = Phrase(
    en="'{field}' names a seat that does not exist", ru="В '{field}' указано место, которого нет"
)
_NOT_PEREVODNOY = Phrase(
    en="The variants name perevodnoy, but the position says that it is not",
    ru="В вариантах указан переводной, а в позиции сказано, что он не переводной",
)
_WRONG_SEAT = Phrase(
    en="'{field}' does not follow from the rest of the position",
    ru="Поле '{field}' противоречит остальной позиции",
)


class _Position(Struct, forbid_unknown_fields=True):
    hands: list[list[str]]
    pack: list[str]
    trump: str
    table: list[tuple[str, str | None]]
    attacker: int
    taking: bool
    defender: int | UnsetType = UNSET
    thrower: int | UnsetType | None = UNSET
    passed: frozenset[int] = frozenset()
    shown: list[str] = []
    perevodnoy: bool | UnsetType = UNSET
    """The one variant that a position may name for itself."""


def parse_move(text: str) -> Move:
    if text in _MOVES:
        return _MOVES[text]
    match text.split(" "):
        case [card, "on", attack] if card in _CARDS and attack in _CARDS:
            return Cover(_CARDS[card], _CARDS[attack])
        case names if all(name in _CARDS for name in names):
            return Several(_read(names))
    raise InvalidMoveError(_NOT_A_MOVE)


def format_move(move: Move) -> str:
    match move:
        case Play(card=card):
            return _NAMES[card]
        case Several(cards=cards):
            return " ".join(_NAMES[card] for card in cards)
        case Cover(card=card, attack=attack):
            return f"{_NAMES[card]} on {_NAMES[attack]}"
        case Transfer(card=card):
            return f"transfer {_NAMES[card]}"
        case Show(card=card):
            return f"show {_NAMES[card]}"
        case _:
            return "take" if isinstance(move, Take) else "done"


def format_position(state: State) -> dict[str, Json]:
    return {
        "hands": [names_of(hand) for hand in state.hands],
        "pack": [_NAMES[card] for card in state.pack],
        "trump": SUITS[state.trump],
        **_format_round(state.round, len(state.hands), state.shown),
        **({"perevodnoy": True} if state.rules.perevodnoy else {}),
    }


def format_view(seen: View) -> Json:
    return {
        "hand": None if seen.hand is None else names_of(seen.hand),
        "hand_sizes": list(seen.hand_sizes),
        "pack_size": seen.pack_size,
        "trump": SUITS[seen.trump],
        "trump_card": None if seen.trump_card is None else _NAMES[seen.trump_card],
        **_format_round(seen.round, len(seen.hand_sizes), seen.shown),
        **dict.fromkeys(seen.rules.variants, True),
    }


def names_of(cards: Cards) -> list[str]:
    return [_NAMES[card] for card in listed(cards)]


def _format_round(round_: Round, players: int, shown: Cards) -> dict[str, Json]:
    fields: dict[str, Json] = {
        "table": [
            [_NAMES[attack], None if cover is None else _NAMES[cover]]
            for attack, cover in zip(round_.attacks, round_.answers, strict=True)
        ],
        "attacker": round_.attacker,
        "taking": round_.taking,
    }
    if players > 2:
        fields.update(
            defender=round_.defender, thrower=round_.thrower, passed=sorted(round_.passed)
        )
    if shown:
        fields["shown"] = names_of(shown)
    return fields


def parse_position(position: object, variants: Sequence[str] = ()) -> State:
    try:
        written = msgspec.convert(position, _Position)
    except (msgspec.ValidationError, UnicodeError) as error:
        detail = ascii(str(error))[1:-1][:_DETAIL_LIMIT]
        raise InvalidPositionError(_MALFORMED.fill(detail=detail)) from None
    rules = Rules.of([*variants, "perevodnoy"] if written.perevodnoy else variants)
    if rules.perevodnoy and written.perevodnoy is False:
        raise InvalidPositionError(_NOT_PEREVODNOY)
    _check_seats(written)
    for variant in HOUSE_RULES:
        if variant.name in rules.variants:
            variant.check(rules.variants, len(written.hands))
    _check_cards(written, rules.deck)
    hands = tuple(set_of(_read(hand)) for hand in written.hands)
    pack, trump, attacker = _read(written.pack), SUITS.index(written.trump), written.attacker
    idle = Round(attacker, (attacker + 1) % len(hands), None, taking=written.taking)
    state = State(hands, pack, trump, idle, rules, shown=set_of(_read(written.shown)))
    goes_on = bool(written.table) or not seats.is_played_out(hands, rules)
    round_ = _read_round(written, state) if goes_on else replace(idle, passed=written.passed)
    state = replace(state, round=round_)
    plausibility.check(state)
    _check_roles(written, state)
    if goes_on and not round_.attacks:
        return referee.open_round(state, attacker)
    # A position does not say who emptied their hand in this very round. These must have played.
    played = (round_.attacker, round_.defender, written.thrower)
    out = [s for s, hand in enumerate(hands) if not (hand or pack or s in played)]
    return replace(state, out=frozenset(out))


def _read(names: list[str]) -> tuple[Card, ...]:
    return tuple(_CARDS[name] for name in names)


def _check_seats(written: _Position) -> None:
    if len(written.hands) not in referee.SEAT_COUNTS:
        raise InvalidPositionError(_SEATS)
    for field, named in (("attacker", {written.attacker}), ("passed", written.passed)):
        if not named <= set(range(len(written.hands))):
            raise InvalidPositionError(_FIELD_NAMES_NO_SEAT.fill(field=field))


def _check_cards(written: _Position, deck: Cards) -> None:
    if written.trump not in set(SUITS):
        raise InvalidPositionError(_NOT_A_SUIT)
    piles = (*written.hands, written.pack, *written.table)
    in_play = [name for pile in piles for name in pile if name is not None]
    for names in (in_play, written.shown):
        met: set[str] = set()
        for name in names:
            if name not in _CARDS:
                raise InvalidPositionError(_NOT_A_CARD.fill(text=quoted(name)))
            if not holds(deck, _CARDS[name]):
                raise InvalidPositionError(_NOT_IN_THE_PACK.fill(card=name, size=deck.bit_count()))
            if name in met:
                raise InvalidPositionError(_TWICE.fill(card=name))
            met.add(name)


def _read_round(written: _Position, state: State) -> Round:
    attacker, passed, hands, rules = written.attacker, written.passed, state.hands, state.rules
    attacks = _read([attack for attack, _ in written.table])
    answers = tuple(None if cover is None else _CARDS[cover] for _, cover in written.table)
    defender = seats.target_of(attacker, hands, len(state.pack), rules)
    thrower = referee.next_thrower(state, attacker, defender, passed) if attacks else attacker
    round_ = Round(attacker, defender, thrower, attacks, answers, written.taking, passed)
    most = referee.most_attacks(hands, len(state.pack) + len(round_.cards), rules)
    return replace(round_, most_attacks=most)


def _check_roles(written: _Position, state: State) -> None:
    """`defender` and `thrower` follow from the rest, so they may be left out but must not lie."""
    round_ = state.round
    if written.defender not in (UNSET, round_.defender):
        raise InvalidPositionError(_WRONG_SEAT.fill(field="defender"))
    throwers = {UNSET, round_.thrower}
    if round_.awaits_defence:
        # Nobody throws in just now, so naming nobody, or one whose last card it was, is fair too.
        throwers |= {None, *(seat for seat, hand in enumerate(state.hands) if not hand)}
    if written.thrower not in throwers:
        raise InvalidPositionError(_WRONG_SEAT.fill(field="thrower"))
