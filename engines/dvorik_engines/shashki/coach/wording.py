"""The coach's sentences: one or two for each kind of fact."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.shashki.coach import facts
from dvorik_engines.shashki.coach.combination import Combination
from dvorik_engines.shashki.coach.facts import Fact, Result
from dvorik_engines.shashki.coach.telling import SIDES, deed, moves, named
from dvorik_engines.shashki.rules.board import NAME
from dvorik_engines.shashki.rules.notation import format_move
from dvorik_engines.shashki.rules.state import Move

ONLY_CAPTURE = Phrase(
    "Capturing is compulsory, and this is the only capture.",
    "Бить обязательно, а другого взятия нет.",
)
ONLY_LEGAL = Phrase("There is no other move.", "Другого хода нет.")
ONE_OF_SEVERAL = Phrase(
    "No move is clearly better than {best}, though {other} is about as good.",
    "Явно лучше {best} хода нет; примерно так же хорош {other}.",
)
HOPELESS = Phrase(
    "Your position is very difficult, and no move is clearly better than {best}.",
    "Позиция очень трудная, и явно лучше {best} хода нет.",
)
STRONGEST = Phrase(
    "{best} leaves you the best position; the next choice, {other}, is weaker.",
    "Ход {best} даёт вам лучшую из возможных позиций; следующий по силе — {other}.",
)
GIVE_AWAY = Phrase(
    "This is still a draw, but {move} gives a piece away, and {best} does not.",
    "Это по-прежнему ничья, но ход {move} ведёт к потере, а {best} — нет.",
)
NEARLY = Phrase("{best} is only a little stronger.", "Ход {best} лишь немного сильнее.")
STILL_AHEAD = Phrase(
    "You are still well ahead, but {best} is more direct.",
    "У вас по-прежнему большой перевес, но ход {best} точнее.",
)
STILL_BEHIND = Phrase(
    "Your position is difficult either way, but {best} resists longer.",
    "Позиция трудная в любом случае, но ход {best} упорнее.",
)
WORSE = Phrase(
    "Nothing is lost at once, but after {move} your position is harder to play than after {best}.",
    "Сразу вы ничего не теряете, но после {move} играть труднее, чем после {best}.",
)
WORSE_IN_THE_END = Phrase(
    "{move} leaves you worse chances than {best}; compare the lines.",
    "После {move} шансов у вас меньше, чем после {best}: сравните варианты.",
)
WELL_FOUND = Phrase("Well found!", "Отличная находка!")

_ALLOWED = Phrase("After {move}, {foe} {deed}.", "После {move} {foe} {deed}.")
_ATTACKED = Phrase(
    "After {move}, {foe} attacks {piece} with {reply} and wins it.",
    "После {move} {foe} нападают на {piece} ходом {reply} и выигрывают её.",
)
_ALONE = Phrase(
    "It stands alone, with no neighbour to cover it.", "Она стоит одна, и прикрыть её некому."
)
_BACKWARD = Phrase("Remember that men capture backwards too.", "Помните: простая бьёт и назад.")
_COMPULSORY = Phrase(
    "You cannot decline: capturing is compulsory.", "Отказаться нельзя: бить обязательно."
)
_OPENED = Phrase(
    "Your man was guarding {square} on the back row.",
    "Ваша шашка охраняла дамочное поле {square}.",
)
_TURKISH = Phrase(
    "This is the Turkish strike: captured pieces stay on the board until the move ends, "
    "so the capture has to stop on {square}.",
    "Это турецкий удар: побитые шашки снимают только после хода, "
    "поэтому взятие обрывается на {square}.",
)
_SHOT_MISSED = Phrase("There was a shot: you {deed}.", "Здесь был удар: вы {deed}.")
_GAIN_MISSED = Phrase("You had a stronger move: you {deed}.", "Был ход сильнее: вы {deed}.")
_SHOT = Phrase("It is a shot: you {deed}.", "Это удар: вы {deed}.")
_GAIN = Phrase("You {deed}.", "Вы {deed}.")
_SMALLER = Phrase(
    "You had a choice of captures: {move} takes only {taken}, while {best} takes {on_offer}.",
    "Бить можно было по-разному: ход {move} забирает только {taken}, а {best} — {on_offer}.",
)
_SPOILED = {
    (Result.WIN, Result.DRAW): Phrase(
        "{best} wins this ending by force, but after {move} {foe} can hold a draw.",
        "Ход {best} выигрывал это окончание, а после {move} {foe} могут добиться ничьей.",
    ),
    (Result.WIN, Result.LOSS): Phrase(
        "{best} wins this ending by force, but after {move} {foe} can force a win instead.",
        "Ход {best} выигрывал это окончание, а после {move} при точной игре выигрывают {foe}.",
    ),
    (Result.DRAW, Result.LOSS): Phrase(
        "{best} holds this ending to a draw, but after {move} {foe} can force a win.",
        "Ход {best} сохранял ничью, а после {move} при точной игре выигрывают {foe}.",
    ),
}
_KEPT = {
    Result.WIN: Phrase(
        "After {best} this ending is won against any defence.",
        "После {best} окончание выиграно при любой защите.",
    ),
    Result.DRAW: Phrase(
        "After {best} this ending is a draw with correct play.",
        "После {best} при правильной игре получается ничья.",
    ),
}
_ROAD_MISSED = Phrase(
    "Your king belongs on the main road, the a1–h8 diagonal, and after {move} it is not there.",
    "Место вашей дамки — на большой дороге, диагонали a1–h8, а после {move} её там нет.",
)
_ROAD_CONCEDED = Phrase(
    "{move} lets {foe} take the main road, the a1–h8 diagonal, with {reply}.",
    "После {move} {foe} ходом {reply} занимают большую дорогу — диагональ a1–h8.",
)
_ROAD = Phrase(
    "Your king takes the main road, the a1–h8 diagonal.",
    "Ваша дамка занимает большую дорогу — диагональ a1–h8.",
)
_TRADE = Phrase(
    "You are ahead, and {best} forces an even trade. "
    "The fewer pieces are left, the more your lead counts.",
    "У вас перевес, а ход {best} ведёт к размену. Чем меньше шашек на доске, тем перевес весомее.",
)
_BAD_TRADE = Phrase(
    "You are behind, and {move} trades pieces. "
    "The fewer are left, the more your opponent's lead counts.",
    "Перевес у соперника, а ход {move} ведёт к размену. "
    "Чем меньше шашек, тем этот перевес весомее.",
)
_MISPLACED = {
    "lone_man": Phrase(
        "{move} leaves your man alone on {square}, in the opponent's half, "
        "with no neighbour to cover it.",
        "После {move} ваша шашка остаётся одна на {square}, на чужой половине, "
        "и прикрыть её некому.",
    ),
    "back_row": Phrase(
        "{move} opens {square} on your back row, where {foe} can be crowned. "
        "{best} keeps it guarded.",
        "Ход {move} открывает дамочное поле {square} в вашем тылу, и туда могут пройти {foe}. "
        "После {best} оно под охраной.",
    ),
    "take_centre": Phrase(
        "After {best} you hold {square}, in the centre, and after {move} you do not. "
        "Men in the centre cramp the opponent.",
        "После {best} ваша шашка стоит в центре, на {square}, а после {move} — нет. "
        "Шашки в центре стесняют соперника.",
    ),
    "keep_centre": Phrase(
        "{move} gives up {square}, your post in the centre. {best} keeps it.",
        "Ход {move} отдаёт центральное поле {square}. После {best} оно остаётся за вами.",
    ),
    "contest_centre": Phrase(
        "{move} leaves the opponent's man in peace on {square}, in the centre. "
        "{best} goes after it.",
        "Ход {move} оставляет в покое центральную шашку соперника на {square}, "
        "а {best} её атакует.",
    ),
    "wing": Phrase(
        "{move} takes your man to the side, to {square}, where it has less influence. "
        "{best} plays nearer the centre.",
        "Ход {move} уводит шашку на фланг, на {square}, где от неё меньше пользы. "
        "Ход {best} ближе к центру.",
    ),
    "corner_man": Phrase(
        "{move} leaves your man on {square} idle in the corner. {best} brings it into play.",
        "После {move} шашка {square} остаётся без дела в углу. Ход {best} вводит её в игру.",
    ),
}
_CENTRE_CONCEDED = Phrase(
    "After {move}, {foe} plays {reply} and settles on {square}, in the centre.",
    "После {move} {foe} играют {reply} и занимают центральное поле {square}.",
)
_CRAMPED = Phrase(
    "{move} cramps you: after the reply, only {few} of your moves would give your opponent "
    "nothing to capture, against {more} after {best}.",
    "Ход {move} вас стесняет: после ответа соперника ходов не под бой остаётся {few}, "
    "а после {best} их было бы {more}.",
)
_NO_SAFE_MOVE = Phrase(
    "After {move} and the reply, any move of yours gives your opponent a capture. "
    "{best} would leave you {more} safe moves.",
    "После {move} и ответа соперника любой ваш ход оставляет шашку под боем. "
    "После {best} ходов не под бой было бы {more}.",
)
_CENTRE_PREPARED = Phrase(
    "{best} and then {next} would put a man in the centre. {move} is slower to fight for it.",
    "Ходы {best} и затем {next} вели в центр. После {move} вы в борьбе за центр отстаёте.",
)
_PRESSURE = Phrase(
    "{move} lets {foe} attack your man on {square} with {reply}, so you must deal with the threat.",
    "После {move} {foe} нападают на шашку {square} ходом {reply}, и с этим придётся считаться.",
)
_CENTRE = Phrase(
    "Your man occupies {square}, in the centre.", "Вы занимаете поле {square} в центре."
)
_SLOW = Phrase(
    "This still wins, but {best} is quicker: it ends the game in {moves}.",
    "Это тоже выигрывает, но ход {best} быстрее: он заканчивает партию за {moves}.",
)
_QUICK = Phrase(
    "{best} wins in {moves} against any defence.",
    "Ход {best} выигрывает за {moves} при любой защите.",
)
_DEFENCE = Phrase(
    "{foe} was attacking {piece}, and {best} meets the threat.",
    "Ход {best} отражает угрозу: {foe} нападали на {piece}.",
)
_ONLY_MOVE = Phrase(
    "Every move but {best} makes your position clearly worse.",
    "Любой ход, кроме {best}, заметно ухудшает вашу позицию.",
)
_CHANCE_MISSED = Phrase(
    "{move} lets a chance go: there is more to be won here.",
    "Ход {move} упускает возможность: здесь можно добиться большего.",
)
_TAKES_LESS = Phrase("{move} takes only {taken}.", "Ход {move} забирает только {taken}.")
_TOO_SLOW = Phrase(
    "This still wins, but there is a quicker way.", "Это тоже выигрывает, но можно быстрее."
)
_LEFT_WITH = {
    Result.DRAW: Phrase(
        "After {move}, {foe} can hold a draw.", "После {move} {foe} могут добиться ничьей."
    ),
    Result.LOSS: Phrase(
        "After {move}, {foe} can force a win.", "После {move} при точной игре выигрывают {foe}."
    ),
}


def criticism(fact: Fact, side: int, move: Move, best: Move) -> Phrase:
    sentence, blanks = _fault(fact)
    return sentence.fill(
        move=format_move(move), best=format_move(best), foe=SIDES[1 - side], **blanks
    )


def objection(fact: Fact, side: int, move: Move) -> Phrase | None:
    """The criticism without the better move, if anything is left of it."""
    blanks: dict[str, Phrase | str] = {}
    match fact:
        case facts.Allowed() | facts.Placed("lone_man") | facts.CentreConceded() | facts.Pressure():
            sentence, blanks = _fault(fact)
        case facts.Won():
            sentence = _CHANCE_MISSED
        case facts.SmallerCapture(taken):
            sentence, blanks = _TAKES_LESS, {"taken": named(taken)}
        case facts.QuickWin():
            sentence = _TOO_SLOW
        case facts.RoadConceded(reply):
            sentence, blanks = _ROAD_CONCEDED, {"reply": format_move(reply)}
        case facts.Ending(played) | facts.MainRoad(facts.Ending(played)):
            sentence = _LEFT_WITH[played]
        case _:
            return None
    return sentence.fill(move=format_move(move), foe=SIDES[1 - side], **blanks)


def approval(fact: Fact, side: int, best: Move) -> Phrase:
    sentence, blanks = _merit(fact)
    return sentence.fill(best=format_move(best), foe=SIDES[1 - side], **blanks)


_Draft = tuple[Phrase, dict[str, Phrase | str]]


def _fault(fact: Fact) -> _Draft:
    match fact:
        case facts.Allowed():
            return _allowed(fact)
        case facts.Won(combination):
            return _won(combination, _SHOT_MISSED if combination.is_shot else _GAIN_MISSED)
        case facts.SmallerCapture(taken, on_offer):
            return _SMALLER, {"taken": named(taken), "on_offer": named(on_offer)}
        case facts.Ending(played, best):
            return _SPOILED[best, played], {}
        case facts.MainRoad(ending):
            return _with_result(_ROAD_MISSED, ending), {}
        case facts.RoadConceded(reply, ending):
            return _with_result(_ROAD_CONCEDED, ending), {"reply": format_move(reply)}
        case facts.Trade(is_ahead):
            return _TRADE if is_ahead else _BAD_TRADE, {}
        case facts.Placed(rule, square):
            return _MISPLACED[rule], {"square": NAME[square]}
        case facts.CentreConceded(reply):
            return _CENTRE_CONCEDED, {"reply": format_move(reply), "square": NAME[reply.route[-1]]}
        case facts.Cramped(few, more):
            return _CRAMPED if few else _NO_SAFE_MOVE, {"few": str(few), "more": str(more)}
        case facts.CentrePrepared(follow_up):
            return _CENTRE_PREPARED, {"next": format_move(follow_up)}
        case facts.Pressure(reply, square):
            return _PRESSURE, {"reply": format_move(reply), "square": NAME[square]}
        case facts.QuickWin(count):
            return _SLOW, {"moves": moves(count)}
    raise ValueError(f"{fact} is not a fault")


def _merit(fact: Fact) -> _Draft:
    match fact:
        case facts.Won(combination):
            return _won(combination, _SHOT if combination.is_shot else _GAIN)
        case facts.QuickWin(count):
            return _QUICK, {"moves": moves(count)}
        case facts.Ending(_, best):
            return _KEPT[best], {}
        case facts.MainRoad(ending):
            return _with_result(_ROAD, ending), {}
        case facts.Defence(attacked):
            return _DEFENCE, {"piece": named(attacked)}
        case facts.Trade():
            return _TRADE, {}
        case facts.OnlyMove():
            return _ONLY_MOVE, {}
        case facts.Placed("take_centre", square):
            return _CENTRE, {"square": NAME[square]}
    raise ValueError(f"{fact} is not a merit")


def _allowed(fact: facts.Allowed) -> _Draft:
    blow = fact.combination
    if fact.attacked and not fact.stranded:
        sentence = _ATTACKED.then(_ALONE) if fact.is_alone else _ATTACKED
        return sentence, {"piece": named((fact.attacked,)), "reply": format_move(blow.moves[0])}
    lesson = None
    if fact.stranded:
        lesson = _TURKISH.fill(square=NAME[fact.stranded])
    elif fact.opened:
        lesson = _OPENED.fill(square=NAME[fact.opened])
    elif blow.is_shot:
        lesson = _COMPULSORY
    elif blow.is_backward and blow.moves[0].victims:
        lesson = _BACKWARD
    sentence = _ALLOWED.then(lesson) if lesson else _ALLOWED
    return sentence, {"deed": deed(blow, by_learner=False)}


def _won(combination: Combination, sentence: Phrase) -> _Draft:
    if combination.turkish_stop and combination.is_forcing:
        sentence = sentence.then(_TURKISH.fill(square=NAME[combination.turkish_stop]))
    return sentence, {"deed": deed(combination, by_learner=True)}


def _with_result(sentence: Phrase, ending: facts.Ending | None) -> Phrase:
    if ending is None:
        return sentence
    is_kept = ending.played is ending.best
    result = _KEPT[ending.best] if is_kept else _SPOILED[ending.best, ending.played]
    return sentence.then(result)
