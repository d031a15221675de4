"""Moves, positions and views as text and JSON."""

from collections.abc import Sequence
from itertools import zip_longest

import msgspec
from msgspec import UNSET, Struct, UnsetType

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.referee import Json
from dvorik_engines.durak.rules import plausibility, referee
from dvorik_engines.durak.rules.cards import DECK, RANKS, SUITS, Card, Cards, listed, set_of
from dvorik_engines.durak.rules.state import (
    Done,
    Move,
    Play,
    Round,
    Rules,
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
    "take": Take(),
    "done": Done(),
}
_DETAIL_LIMIT = 120

_NOT_A_MOVE = Phrase(
    en="A move is a card (its rank, one of 6789TJQKA, then its suit, one of SHDC), "
    "'take', 'done', or 'transfer' and a card",
    ru="Ход — это карта (достоинство из 6789TJQKA, затем масть из SHDC), "
    "'take', 'done' либо 'transfer' и карта",
)
_MALFORMED = Phrase(
    en="This is not a Durak position: {detail}", ru="Это не позиция игры в дурака: {detail}"
)
_NOT_A_CARD = Phrase(en="{text} is not a card", ru="{text} — не карта")
_NOT_A_SUIT = Phrase(en="The trump must be S, H, D or C", ru="Козырем может быть S, H, D или C")
_TWICE = Phrase(en="{card} appears twice", ru="Карта {card} встречается дважды")
_SEATS = Phrase(en="There must be two to six hands", ru="Игроков должно быть от двух до шести")
_FIELD_NAMES_NO_SEAT = Phrase(
    en="'{field}' names a seat that does not exist", ru="В '{field}' указано место, которого нет"
)
_OUT_OF_ORDER = Phrase(
    en="Attacks are beaten in the order they were played",
    ru="Карты бьют в том порядке, в каком ими ходили",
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
    perevodnoy: bool | UnsetType = UNSET
    """The one variant that a position may name for itself."""


def parse_move(text: str) -> Move:
    if text not in _MOVES:
        raise InvalidMoveError(_NOT_A_MOVE)
    return _MOVES[text]


def format_move(move: Move) -> str:
    if isinstance(move, Play):
        return _NAMES[move.card]
    if isinstance(move, Transfer):
        return f"transfer {_NAMES[move.card]}"
    return "take" if isinstance(move, Take) else "done"


def format_position(state: State) -> dict[str, Json]:
    return {
        "hands": [_names(hand) for hand in state.hands],
        "pack": [_NAMES[card] for card in state.pack],
        "trump": SUITS[state.trump],
        **_format_round(state.round, len(state.hands), state.rules),
    }


def format_view(seen: View) -> Json:
    return {
        "hand": None if seen.hand is None else _names(seen.hand),
        "hand_sizes": list(seen.hand_sizes),
        "pack_size": seen.pack_size,
        "trump": SUITS[seen.trump],
        "trump_card": None if seen.trump_card is None else _NAMES[seen.trump_card],
        **_format_round(seen.round, len(seen.hand_sizes), seen.rules),
    }


def _names(cards: Cards) -> list[str]:
    return [_NAMES[card] for card in listed(cards)]


def _format_round(round_: Round, seats: int, rules: Rules) -> dict[str, Json]:
    fields: dict[str, Json] = {
        "table": [
            [_NAMES[attack], None if cover is None else _NAMES[cover]]
            for attack, cover in zip_longest(round_.attacks, round_.covers)
        ],
        "attacker": round_.attacker,
        "taking": round_.taking,
    }
    if seats > 2:
        fields.update(
            defender=round_.defender, thrower=round_.thrower, passed=sorted(round_.passed)
        )
    if rules.perevodnoy:
        fields["perevodnoy"] = True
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
    _check_cards(written)
    hands = tuple(set_of(_read(hand)) for hand in written.hands)
    pack, trump = _read(written.pack), SUITS.index(written.trump)
    round_ = _read_round(written, hands)
    state = State(hands, pack, trump, round_, rules)
    plausibility.check(state)
    _check_roles(written, state)
    if not round_.attacks and not referee.is_played_out(hands):
        return referee.open_round(hands, pack, trump, rules, round_.attacker)
    # A position does not say who emptied their hand in this very round. These must have played.
    played = (round_.attacker, round_.defender, written.thrower)
    out = [s for s, hand in enumerate(hands) if not (hand or pack or s in played)]
    return msgspec.structs.replace(state, out=frozenset(out))


def _read(names: list[str]) -> tuple[Card, ...]:
    return tuple(_CARDS[name] for name in names)


def _check_seats(written: _Position) -> None:
    if len(written.hands) not in referee.SEAT_COUNTS:
        raise InvalidPositionError(_SEATS)
    for field, seats in (("attacker", {written.attacker}), ("passed", written.passed)):
        if not seats <= set(range(len(written.hands))):
            raise InvalidPositionError(_FIELD_NAMES_NO_SEAT.fill(field=field))


def _check_cards(written: _Position) -> None:
    if written.trump not in set(SUITS):
        raise InvalidPositionError(_NOT_A_SUIT)
    met: set[str] = set()
    for pile in (*written.hands, written.pack, *written.table):
        for name in pile:
            if name is None:
                continue
            if name not in _CARDS:
                raise InvalidPositionError(_NOT_A_CARD.fill(text=quoted(name)))
            if name in met:
                raise InvalidPositionError(_TWICE.fill(card=name))
            met.add(name)


def _read_round(written: _Position, hands: tuple[Cards, ...]) -> Round:
    attacker, passed = written.attacker, written.passed
    attacks = _read([attack for attack, _ in written.table])
    covers = _read([cover for _, cover in written.table if cover])
    if any(cover for _, cover in written.table[len(covers) :]):
        raise InvalidPositionError(_OUT_OF_ORDER)
    if not attacks and referee.is_played_out(hands):
        defender, thrower = (attacker + 1) % len(hands), None
    else:
        defender = referee.next_in_play(attacker, hands, len(written.pack))
        thrower = referee.next_thrower(attacker, defender, passed, hands)
    return Round(attacker, defender, thrower, attacks, covers, written.taking, passed)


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
