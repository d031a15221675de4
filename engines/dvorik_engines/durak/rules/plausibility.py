"""Whether a well-written position could stand on a table."""

from collections.abc import Iterator

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.durak.rules import referee, seats
from dvorik_engines.durak.rules.cards import COVERS, OF_SUIT, holds, suit_of
from dvorik_engines.durak.rules.state import State
from dvorik_engines.errors import InvalidPositionError

_PACK_TOO_BIG = Phrase(
    en="The pack holds more cards than the deal leaves",
    ru="В колоде больше карт, чем остаётся после раздачи",
)
_NOT_A_TRUMP = Phrase(
    en="The turned-up card, the last of the pack, must be a trump",
    ru="Открытая карта, последняя в колоде, должна быть козырем",
)
_NOT_DRAWN = Phrase(
    en="Between rounds no hand is empty while the pack lasts",
    ru="Пока есть колода, между заходами никто не остаётся без карт",
)
_NO_LEAD = Phrase(en="The attacker has no card to lead", ru="Ходящему не с чего пойти")
_NOTHING_TO_TAKE = Phrase(
    en="The defender is taking, but no card is unbeaten",
    ru="Отбивающийся берёт, хотя непобитых карт нет",
)
_CANNOT_HAVE_PASSED = Phrase(
    en="Someone has passed who has had no turn to throw in",
    ru="Спасовал тот, до кого не дошла очередь подкидывать",
)
_BAD_COVER = Phrase(
    en="A card on the table does not beat the one it covers",
    ru="Карта на столе не бьёт ту, которую накрывает",
)
_BAD_THROW_IN = Phrase(
    en="A card was thrown in that matches no rank played before it",
    ru="Подкинута карта, достоинства которой не было на столе",
)
_TOO_MANY_ATTACKS = Phrase(
    en="There are more attacks than a round holds, or more than the defender could answer",
    ru="Подкинуто больше карт, чем разрешено за заход или чем было у отбивающегося",
)
_CANNOT_HAVE_BEEN_SHOWN = Phrase(
    en="Only a trump can have been shown, and only under show_trump",
    ru="Показать могли только козырь и только по правилу show_trump",
)
_ALREADY_CLOSED = Phrase(
    en="Nothing more can be thrown in, so this round would have closed",
    ru="Подкинуть больше нельзя, так что этот заход уже закончился бы",
)


def check(state: State) -> None:
    """Raise `InvalidPositionError` for the first thing that play could not have brought about."""
    if fault := next(_faults(state), None):
        raise InvalidPositionError(fault)


def _faults(state: State) -> Iterator[Phrase]:
    round_, hands, pack = state.round, state.hands, state.pack
    if len(pack) > state.rules.deck.bit_count() - referee.FULL_HAND * len(hands):
        yield _PACK_TOO_BIG
    if pack and suit_of(pack[-1]) != state.trump:
        yield _NOT_A_TRUMP
    if state.shown & ~(OF_SUIT[state.trump] if state.rules.show_trump else 0):
        yield _CANNOT_HAVE_BEEN_SHOWN
    if round_.taking and not round_.unbeaten:
        yield _NOTHING_TO_TAKE
    if round_.passed and not _passes_are_in_turn(state):
        yield _CANNOT_HAVE_PASSED
    if round_.attacks:
        yield from _table_faults(state)
    elif pack and not all(hands):
        yield _NOT_DRAWN
    elif not hands[round_.attacker] and not seats.is_played_out(hands, state.rules):
        yield _NO_LEAD


def _passes_are_in_turn(state: State) -> bool:
    round_ = state.round
    line = seats.drawing_order(round_.attacker, round_.defender, len(state.hands))[:-1]
    had_a_turn = line if round_.thrower is None else line[: line.index(round_.thrower)]
    return bool(round_.covers or round_.taking) and round_.passed <= set(had_a_turn)


def _table_faults(state: State) -> Iterator[Phrase]:
    round_ = state.round
    attacks, answers = round_.attacks, round_.answers
    for place, (attack, cover) in enumerate(zip(attacks, answers, strict=True)):
        if cover is not None and not holds(COVERS[state.trump][attack], cover):
            yield _BAD_COVER
        earlier = [card for card in attacks[:place] + answers[:place] if card is not None]
        if earlier and not holds(referee.matching_ranks(earlier), attack):
            yield _BAD_THROW_IN
    if len(attacks) > referee.attack_limit(round_, state.hands[round_.defender].bit_count()):
        yield _TOO_MANY_ATTACKS
    if referee.round_is_spent(state):
        yield _ALREADY_CLOSED
