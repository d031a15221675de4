"""Which rule an illegal move breaks. Given only the mover's view, it can betray no hidden card."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.durak.rules import referee
from dvorik_engines.durak.rules.cards import SAME_RANK, Card, holds, set_of, suit_of
from dvorik_engines.durak.rules.names import Case, counted, named
from dvorik_engines.durak.rules.state import (
    Cover,
    Done,
    Move,
    Play,
    Several,
    Show,
    Take,
    Transfer,
    View,
    cards_laid,
)

_NOT_HELD = Phrase(en="You do not hold that card", ru="У вас нет этой карты")
_MUST_LEAD = Phrase(en="You must lead a card", ru="Ваш ход: нужно пойти с карты")
_MUST_ANSWER = Phrase(en="You must beat {attack} or take", ru="Нужно побить {attack} или взять")
_ONLY_DEFENDER_TAKES = Phrase(
    en="Only the defender may take: throw in or say done",
    ru="Взять может только тот, кто отбивается: подкиньте или закончите ход",
)
_NO_SUCH_RANK = Phrase(
    en="You cannot throw in {card}: no card of that rank is on the table",
    ru="Нельзя подкинуть {card}: на столе нет карты того же достоинства",
)
_NEEDS_HIGHER_TRUMP = Phrase(
    en="Only a higher trump beats {attack}, and {card} is not one",
    ru="Побить {attack} можно только козырем постарше, {card} не подходит",
)
_NEEDS_SUIT_OR_TRUMP = Phrase(
    en="Only a higher card of its suit or a trump beats {attack}, and {card} is neither",
    ru="Побить {attack} можно только старшей картой той же масти или козырем, {card} не подходит",
)
_NOT_PEREVODNOY = Phrase(
    en="An attack can be transferred only in perevodnoy",
    ru="Переводить можно только в переводном дураке",
)
_ONLY_DEFENDER_TRANSFERS = Phrase(
    en="Only the defender may transfer", ru="Переводить может только тот, кто отбивается"
)
_ALREADY_BEATEN = Phrase(
    en="You cannot transfer once you have beaten a card",
    ru="Вы уже начали отбиваться, переводить поздно",
)
_TRANSFER_NEEDS_RANK = Phrase(
    en="To transfer {attack} you need a card of the same rank",
    ru="Перевести {attack} можно только картой того же достоинства",
)
_TOO_FEW_TO_ANSWER = Phrase(
    en="You cannot transfer: the next player holds too few cards to answer",
    ru="Перевести нельзя: следующему игроку не хватит карт, чтобы отбиться",
)
_NO_SHOWING = Phrase(
    en="At this table a trump cannot transfer by being shown: it must be played",
    ru="За этим столом нельзя перевести, лишь показав козырь: его нужно положить",
)
_SHOWS_NO_TRUMP = Phrase(
    en="Only a trump can transfer by being shown", ru="Перевести показом можно только козырем"
)
_ALREADY_SHOWN = Phrase(
    en="Each card may be shown once in a game, and {card} has been",
    ru="Каждую карту показывают один раз за партию, а {card} уже показывали",
)
_ONLY_DEFENDER_COVERS = Phrase(
    en="Only the defender beats cards", ru="Бьёт карты только тот, кто отбивается"
)
_NOT_TO_BEAT = Phrase(
    en="There is no call to beat {attack}: it is not an unbeaten attack",
    ru="Бить {attack} не нужно: среди непобитых такой карты нет",
)
_ONE_COVER_AT_A_TIME = Phrase(
    en="Attacks are beaten one at a time", ru="Карты бьют по одной, а не несколько сразу"
)
_NAMED_TWICE = Phrase(en="A card is named twice", ru="Одна карта названа дважды")
_LEAD_OF_ONE_RANK = Phrase(
    en="Cards that are led together must be of one rank",
    ru="Пойти сразу с нескольких карт можно, только если они одного достоинства",
)
_OVER_THE_LIMIT = Phrase(
    en="This round has room for only {room} more", ru="В этот заход можно добавить только {room}"
)


def broken_rule(seen: View, move: Move) -> Phrase:
    """Why `move`, which is not legal, is refused."""
    round_ = seen.round
    used = (move.card,) if isinstance(move, Show) else cards_laid(move)
    if set_of(used) & ~(seen.hand or 0):
        return _NOT_HELD
    match move:
        case Transfer() | Show():
            return _why_no_transfer(seen, move)
        case Several(cards=cards):
            return _why_not_together(seen, cards)
        case Cover() if not round_.awaits_defence:
            return _ONLY_DEFENDER_COVERS
        case Cover(attack=attack) if attack not in round_.unbeaten:
            return _NOT_TO_BEAT.fill(attack=named([attack], Case.ACC))
        case Play(card=card) | Cover(card=card) if round_.awaits_defence:
            attack = move.attack if isinstance(move, Cover) else round_.unbeaten[0]
            rule = _NEEDS_HIGHER_TRUMP if suit_of(attack) == seen.trump else _NEEDS_SUIT_OR_TRUMP
            return rule.fill(attack=named([attack], Case.ACC), card=named([card], Case.NOM))
        case Play(card=card):
            return _NO_SUCH_RANK.fill(card=named([card], Case.ACC))
        case Done() if round_.awaits_defence:
            return _MUST_ANSWER.fill(attack=named(round_.unbeaten[:1], Case.ACC))
        case Take() if round_.attacks:
            return _ONLY_DEFENDER_TAKES
        case _:
            return _MUST_LEAD


def _why_not_together(seen: View, cards: tuple[Card, ...]) -> Phrase:
    round_ = seen.round
    if round_.awaits_defence:
        return _ONE_COVER_AT_A_TIME
    if len(set(cards)) < len(cards):
        return _NAMED_TWICE
    matching = referee.matching_ranks(round_.cards or cards[:1])
    for card in cards:
        if not holds(matching, card):
            unmatched = _NO_SUCH_RANK.fill(card=named([card], Case.ACC))
            return unmatched if round_.attacks else _LEAD_OF_ONE_RANK
    return _OVER_THE_LIMIT.fill(room=counted(referee.room_for_attacks(seen), Case.ACC))


def _why_no_transfer(seen: View, move: Transfer | Show) -> Phrase:
    round_, is_shown = seen.round, isinstance(move, Show)
    if not seen.rules.perevodnoy:
        return _NOT_PEREVODNOY
    if is_shown and not seen.rules.show_trump:
        return _NO_SHOWING
    if not round_.awaits_defence:
        return _ONLY_DEFENDER_TRANSFERS
    if round_.covers:
        return _ALREADY_BEATEN
    if not holds(SAME_RANK[round_.attacks[0]], move.card):
        return _TRANSFER_NEEDS_RANK.fill(attack=named([round_.attacks[0]], Case.ACC))
    if is_shown and suit_of(move.card) != seen.trump:
        return _SHOWS_NO_TRUMP
    if is_shown and holds(seen.shown, move.card):
        return _ALREADY_SHOWN.fill(card=named([move.card], Case.ACC))
    return _TOO_FEW_TO_ANSWER
