"""Which rule an illegal move breaks. Given only the mover's view, it can betray no hidden card."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.durak.rules.cards import SAME_RANK, Card, holds, suit_of
from dvorik_engines.durak.rules.names import Case, named
from dvorik_engines.durak.rules.state import Done, Move, Play, Take, Transfer, View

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


def broken_rule(seen: View, move: Move) -> Phrase:
    """Why `move`, which is not among the legal moves, is refused."""
    round_ = seen.round
    if isinstance(move, Play | Transfer) and not holds(seen.hand or 0, move.card):
        return _NOT_HELD
    match move:
        case Transfer(card=card):
            return _why_no_transfer(seen, card)
        case Play(card=card) if round_.awaits_defence:
            attack = round_.attacks[len(round_.covers)]
            rule = _NEEDS_HIGHER_TRUMP if suit_of(attack) == seen.trump else _NEEDS_SUIT_OR_TRUMP
            return rule.fill(attack=named([attack], Case.ACC), card=named([card], Case.NOM))
        case Play(card=card):
            return _NO_SUCH_RANK.fill(card=named([card], Case.ACC))
        case Done() if round_.awaits_defence:
            return _MUST_ANSWER.fill(attack=named([round_.attacks[len(round_.covers)]], Case.ACC))
        case Take() if round_.attacks:
            return _ONLY_DEFENDER_TAKES
        case _:
            return _MUST_LEAD


def _why_no_transfer(seen: View, card: Card) -> Phrase:
    round_ = seen.round
    if not seen.rules.perevodnoy:
        return _NOT_PEREVODNOY
    if not round_.awaits_defence:
        return _ONLY_DEFENDER_TRANSFERS
    if round_.covers:
        return _ALREADY_BEATEN
    if not holds(SAME_RANK[round_.attacks[0]], card):
        return _TRANSFER_NEEDS_RANK.fill(attack=named([round_.attacks[0]], Case.ACC))
    return _TOO_FEW_TO_ANSWER
