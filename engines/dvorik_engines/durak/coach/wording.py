"""Facts put into words, and the little that is said when there are none."""

import functools
import re
from collections.abc import Sequence

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.durak.coach.facts import Fact, Motif
from dvorik_engines.durak.coach.sentences import SENTENCES
from dvorik_engines.durak.coach.situation import Situation, card_of
from dvorik_engines.durak.rules.cards import Card, listed
from dvorik_engines.durak.rules.names import Case, action, counted, named, rank_named
from dvorik_engines.durak.rules.state import Move, Take

_MOST_NAMED = 4
_ONLY_COUNTED = {Motif.SAFER_RANK, Motif.FEWER_COVERS}

_LONG_HAND = Phrase(
    en="Count what has gone, and you know all {count} in your opponent's hand.",
    ru="Все карты соперника уже можно вычислить по вышедшим: у него {count}.",
)
_OPPONENT = Phrase(en="your opponent", ru="соперник")
_AN_OPPONENT = Phrase(en="an opponent", ru="соперник")
_DEFENDER = Phrase(en="the defender", ru="соперник")
_NEXT_PLAYER = Phrase(en="the next player", ru="соперник")
_A_TRUMP = Phrase(en="a trump", ru="козырь")
_A_HIGH_CARD = Phrase(en="a high card", ru="крупную карту")
_NONE = Phrase(en="none", ru="ни одной")
_THIS_ROUND = Phrase(en="in this very round", ru="в этом же заходе")
_WITHIN_ROUNDS = Phrase(en="within {count} rounds", ru="самое большее за {count} захода")

_WELL_FOUND = Phrase(
    en="Well found: the only good move. {why}", ru="Отлично: это единственный хороший ход. {why}"
)
_MUST_TAKE = Phrase(en="You have nothing to beat {attack} with.", ru="Побить {attack} нечем.")
_NO_THROW_IN = Phrase(en="You have nothing to throw in.", ru="Подкинуть нечего.")
_LAST_CARD = Phrase(en="It is your only card.", ru="Это ваша единственная карта.")
LOST = Phrase(
    en="Every card can be counted now, and against best play no move saves the game.",
    ru="Все карты уже можно сосчитать: при точной игре соперника не спасает ни один ход.",
)
SOUND = Phrase(en="No other move is clearly better.", ru="Хода заметно сильнее здесь нет.")
_WORSE = Phrase(
    en="When the game is played out many times from here, {doing} does better than {other}: "
    "your chances are about {better}% against {worse}%.",
    ru="Если много раз доиграть партию с этого места, выходит, что лучше {doing}, чем {other}: "
    "ваши шансы — около {better}% против {worse}%.",
)
_NOW_LOST = Phrase(
    en="After this move you lose to best play.",
    ru="После этого хода при точной игре соперника вы проиграете.",
)
_RESULT_ALONE = {
    Motif.MISSED_WIN: _NOW_LOST,
    Motif.MISSED_DRAW: _NOW_LOST,
    Motif.WIN_LET_DRAW: Phrase(
        en="This move allows a draw.", ru="После этого хода соперник может добиться ничьей."
    ),
    Motif.SLOW_WIN: Phrase(
        en="You still win, but there is a quicker way.",
        ru="Вы всё равно выигрываете, но можно быстрее.",
    ),
}
_OPEN_WITH_THE_FAULT = {
    Motif.KNOWN_THROW_IN,
    Motif.KNOWN_COVER,
    Motif.KNOWN_TRANSFER,
    Motif.EARLY_TRUMP,
    Motif.SPENT_TRUMP,
    Motif.TRUMP_GIVEN,
    Motif.HIGH_CARD_GIVEN,
    Motif.HIGH_THROW_IN,
    Motif.TOO_HIGH,
    Motif.COSTLY_DEFENCE,
    Motif.RISKY_DEFENCE,
    Motif.OPENED_RANK,
    Motif.SAFER_RANK,
    Motif.BROKEN_PAIR,
    Motif.LAST_OF_SUIT,
    Motif.TOP_OF_SUIT,
}
"""Motifs whose first sentence speaks only of the move that was played."""

_COUNT = Phrase(
    en="Count the cards that have gone: they tell you your opponent's whole hand.",
    ru="Вспомните, какие карты вышли: по ним можно вычислить всю руку соперника.",
)
_WEIGH_DEFENCE = Phrase(
    en="Look at {attack}: what would beating it cost, and what could be thrown in next?",
    ru="Посмотрите на {attack}: чем придётся бить и что после этого смогут подкинуть?",
)
_WEIGH_TRANSFER = Phrase(
    en="Look at {attack}: you can do more here than beat it or take.",
    ru="Посмотрите на {attack}: здесь можно не только бить или брать.",
)
_WEIGH_THROW_IN = Phrase(
    en="Compare your hand with the ranks on the table: is there a card that you would not miss?",
    ru="Сравните свои карты с теми, что на столе: есть ли такая, которую не жалко подкинуть?",
)
_SEEK_PAIR = Phrase(en="Look for cards of one rank.", ru="Поищите карты одного достоинства.")
_SEEK_GAP = Phrase(
    en="Think which cards the defender cannot have.",
    ru="Подумайте, каких карт у соперника быть не может.",
)
_WEIGH_LEAD = Phrase(
    en="Think which cards you will need for your defence, and which you can spare.",
    ru="Подумайте, какие карты понадобятся для защиты, а без каких можно обойтись.",
)
_WHERE = {
    Motif.FORCED_WIN: _COUNT,
    Motif.FORCED_DRAW: _COUNT,
    Motif.TRANSFER: _WEIGH_TRANSFER,
    Motif.SHOW: _WEIGH_TRANSFER,
    Motif.PAIR_LEAD: _SEEK_PAIR,
    Motif.UNBEATABLE: _SEEK_GAP,
    Motif.DRAWS_TRUMP: _SEEK_GAP,
}


def told(
    at: Situation, facts: Sequence[Fact], move: Move, best: Move
) -> tuple[Phrase, tuple[Card, ...]]:
    """The text, and the cards that it is about."""
    sentences, marks = [], list[Card]()
    for fact in facts:
        sentence = SENTENCES[fact.motif]
        if fact.motif is Motif.COUNTED_HAND and fact.count > _MOST_NAMED:
            sentence = _LONG_HAND
        cards = {
            "played": _cards_of(move) if fact.rival is None else (fact.rival,),
            "best": _cards_of(best),
            "attack": at.unbeaten[:1],
            "cards": () if fact.motif in _ONLY_COUNTED else listed(fact.cards),
        }
        sentences.append(sentence.fill(**_blanks(at, fact, best, cards)))
        english = sentence.en.replace("{doing}", "{best}")
        marks += [card for blank in cards if f"{{{blank}}}" in english for card in cards[blank]]
    return _capitalised(functools.reduce(Phrase.then, sentences)), tuple(dict.fromkeys(marks))


def objection(at: Situation, fact: Fact, move: Move) -> Phrase | None:
    """The fault without the better move, if anything is left of it."""
    if fact.motif not in _OPEN_WITH_THE_FAULT:
        return _RESULT_ALONE.get(fact.motif)
    text, _ = told(at, [fact], move, best=move)
    en, ru = (said[: said.index(".") + 1] for said in (text.en, text.ru))
    return Phrase(en=en, ru=ru)


def _cards_of(move: Move) -> tuple[Card, ...]:
    card = card_of(move)
    return () if card is None else (card,)


def _blanks(
    at: Situation, fact: Fact, best: Move, cards: dict[str, tuple[Card, ...]]
) -> dict[str, Phrase | str | int]:
    is_duel = len(at.view.hand_sizes) == 2
    target = _NEXT_PLAYER if at.round.awaits_defence else _DEFENDER
    blanks: dict[str, Phrase | str | int] = {
        "doing": action(at.round, best),
        "target": _OPPONENT if is_duel else target,
        "someone": _OPPONENT if is_duel else _AN_OPPONENT,
        "count": counted(fact.count, Case.NOM),
        "count_acc": counted(fact.count, Case.ACC),
        "bare_count": fact.count or _NONE,
        "number": fact.cards.bit_count() or _NONE,
        "table": "card" if fact.count == 1 else counted(fact.count, Case.NOM),
        "rounds": _THIS_ROUND if fact.count == 1 else _WITHIN_ROUNDS.fill(count=fact.count),
    }
    for blank, some in cards.items():
        blanks[blank] = named(some, Case.NOM)
        blanks[f"{blank}_acc"] = named(some, Case.ACC)
        blanks[f"{blank}_ins"] = named(some, Case.INS)
    for card in cards["played"]:
        blanks["rank"] = rank_named(card)
        blanks["valued"] = _A_TRUMP if at.is_trump(card) else _A_HIGH_CARD
    for card in cards["best"]:
        blanks["best_rank"] = rank_named(card)
    return blanks


def _capitalised(text: Phrase) -> Phrase:
    en, ru = (re.sub(r"(^|\. )\w", lambda m: m[0].upper(), said) for said in (text.en, text.ru))
    return Phrase(en=en, ru=ru)


def praised(why: Phrase) -> Phrase:
    return _WELL_FOUND.fill(why=why)


def worse(at: Situation, best: Move, other: Move, chances: float, left: float) -> Phrase:
    return _WORSE.fill(
        doing=action(at.round, best),
        other=action(at.round, other),
        better=round(100 * chances),
        worse=round(100 * left),
    )


def forced(at: Situation, move: Move) -> Phrase:
    if isinstance(move, Take):
        return _MUST_TAKE.fill(attack=named(at.unbeaten[:1], Case.ACC))
    return _NO_THROW_IN if at.round.attacks else _LAST_CARD


def where(at: Situation, fact: Fact | None) -> tuple[Phrase, tuple[Card, ...]]:
    """The first step of a hint. It marks only cards on the table."""
    usual, marks = _WEIGH_LEAD, at.round.cards
    if at.round.awaits_defence:
        usual, marks = _WEIGH_DEFENCE, at.unbeaten[:1]
    elif marks:
        usual = _WEIGH_THROW_IN
    phrase = _WHERE.get(fact.motif, usual) if fact else usual
    return phrase.fill(attack=named(at.unbeaten[:1], Case.ACC)), marks
