"""Putting facts and estimates into English and Russian."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.plurals import counted
from dvorik_engines.nardy.coach.facts import Fact, Motif
from dvorik_engines.nardy.coach.sentences import SENTENCES
from dvorik_engines.nardy.player.stakes import Chances

NO_MOVE = Phrase(en="This roll cannot be played.", ru="Этот бросок сыграть нечем.")
ONE_WAY = Phrase(
    en="There is only one way to play this roll.", ru="Этот бросок можно сыграть только так."
)
ONE_WAY_TO_FIND = Phrase(
    en="You have no choice to make with this roll.", ru="При этом броске выбора нет."
)
NONE_BETTER = Phrase(
    en="No other way to play this roll does better.", ru="Лучше этот бросок не сыграть."
)
WELL_FOUND = Phrase(
    en="Anything else would have been a mistake.", ru="Любой другой ход был бы ошибкой."
)
LOOK_AT = Phrase(en="Look at point {point}.", ru="Посмотрите на пункт {point}.")

_NEARLY = Phrase(
    en="This is a little weaker than the best move.", ru="Этот ход немного слабее лучшего."
)
_WINS = Phrase(
    en="Your chance of winning is about {worse}%, where it could have been {better}%.",
    ru="Ваши шансы на победу — около {worse}%, а могли быть {better}%.",
)
_MARS_RISK = Phrase(
    en="Your risk of losing by a mars is about {worse}%, where it could have been {better}%.",
    ru="Риск проиграть с марсом — около {worse}%, а мог быть {better}%.",
)
_MARS_CHANCE = Phrase(
    en="Your chance of winning by a mars is about {worse}%, where it could have been {better}%.",
    ru="Шансы выиграть с марсом — около {worse}%, а могли быть {better}%.",
)

_SAY_IT_ALL = (Motif.FINISH, Motif.MARS)
_NAME_NO_BETTER_STEP = (Motif.MARS_THROWS, Motif.LAST_THROWS, Motif.WASTED_PIPS, Motif.DEAD_DIE)
_DICE = ("единиц", "двойк", "тройк", "четвёрк", "пятёрк", "шестёрк")
_LOST = {
    False: Phrase(en="You could have taken point {point}", ru="Можно было занять пункт {point}"),
    True: Phrase(en="You gave up point {point}", ru="Вы отдали пункт {point}"),
}
_WON = {
    False: Phrase(en="This takes point {point}", ru="Вы занимаете пункт {point}"),
    True: Phrase(en="This keeps point {point}", ru="Вы сохраняете пункт {point}"),
}
_BLOCK_LOST = {
    False: Phrase(
        en="Holding point {point} would have made a block",
        ru="С пунктом {point} получился бы заслон",
    ),
    True: Phrase(
        en="By giving up point {point} you broke your block",
        ru="Уйдя с пункта {point}, вы разобрали заслон",
    ),
}
_BLOCK_WON = {
    False: Phrase(
        en="With point {point} you make a block", ru="С пунктом {point} получается заслон"
    ),
    True: Phrase(
        en="Staying on point {point} keeps your block",
        ru="Оставаясь на пункте {point}, вы сохраняете заслон",
    ),
}


def fault(fact: Fact | None, better: Chances, worse: Chances) -> Phrase:
    """Why a turn is worse. The mars is mentioned when it is the greater part of the loss."""
    stake = _mars_at_stake(better, worse)
    if fact is None:
        wins = _estimate(_WINS, better.win, worse.win) if better.win > worse.win else None
        return stake or wins or _NEARLY
    said = SENTENCES[fact.motif].fault.fill(**_blanks(fact))
    return said.then(stake) if stake and fact.motif not in _SAY_IT_ALL else said


def objection(fact: Fact | None, better: Chances, worse: Chances) -> Phrase:
    """The fault, or only its cost if telling it would name a step of the better turn."""
    is_safe = fact is not None and (fact.had or fact.motif in _NAME_NO_BETTER_STEP)
    return fault(fact if is_safe else None, better, worse)


def merit(fact: Fact | None) -> Phrase:
    return SENTENCES[fact.motif].merit.fill(**_blanks(fact)) if fact else NONE_BETTER


def _mars_at_stake(better: Chances, worse: Chances) -> Phrase | None:
    risked, forgone = worse.mars_against - better.mars_against, better.mars - worse.mars
    if max(risked, forgone) <= max(2 * (better.win - worse.win), 0):
        return None
    if risked >= forgone:
        return _estimate(_MARS_RISK, better.mars_against, worse.mars_against)
    return _estimate(_MARS_CHANCE, better.mars, worse.mars)


def _estimate(phrase: Phrase, better: float, worse: float) -> Phrase | None:
    could, has = round(100 * better), round(100 * worse)
    return phrase.fill(better=could, worse=has) if could != has else None


def _blanks(fact: Fact) -> dict[str, Phrase | int]:
    point, count, instead = fact.points[0], fact.count, fact.instead
    lost, won, at_stake = _LOST, _WON, point
    if fact.motif is Motif.BLOCK:
        lost, won, at_stake = _BLOCK_LOST, _BLOCK_WON, fact.source
    die = _DICE[fact.die - 1]
    more = counted(instead - count, "more checker", "шашку", "шашки", "шашек")
    outside = counted(count, "checker", "шашка", "шашки", "шашек")
    return {
        "point": point,
        "source": fact.source,
        "count": count,
        "instead": instead,
        "points": _points(fact.points, "пункт", "пункты"),
        "on_points": _points(fact.points, "пункте", "пунктах"),
        "from_points": _points(fact.points, "пункта", "пунктов"),
        "lost": lost[fact.had].fill(point=at_stake),
        "won": won[fact.had].fill(point=at_stake),
        "die": Phrase(en=f"a {fact.die}", ru=f"{die}у"),
        "with_die": Phrase(en=f"a {fact.die}", ru=f"{die}ей" if fact.die == 1 else f"{die}ой"),
        "checkers": counted(count, "checker", "шашку", "шашки", "шашек"),
        "pips": counted(count, "pip", "очко", "очка", "очков"),
        "cases": counted(count, "case", "случае", "случаях", "случаях"),
        "fewer_cases": counted(instead, "case", "случае", "случаях", "случаях"),
        "pile": counted(instead, "checker", "шашка", "шашки", "шашек"),
        "behind": counted(
            count, "opposing checker", "шашка соперника", "шашки соперника", "шашек соперника"
        ),
        "more": Phrase(en=more.en, ru=f"на {more.ru} больше"),
        "fewer": Phrase(en=f"only {instead}", ru=f"выбросили только {instead}")
        if instead
        else Phrase(en="none", ru="не выбросили ни одной"),
        "outside": Phrase(en=outside.en, ru=f"теперь {outside.ru}")
        if count
        else Phrase(en="no checker", ru="не остаётся ни одной шашки"),
    }


def _points(points: tuple[int, ...], one: str, many: str) -> Phrase:
    *most, last = points
    if not most:
        return Phrase(en=f"point {last}", ru=f"{one} {last}")
    listed = ", ".join(map(str, most))
    return Phrase(en=f"points {listed} and {last}", ru=f"{many} {listed} и {last}")
