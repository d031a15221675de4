"""What is said of each motif: when it is missed, when it is found, and as a first hint."""

from typing import NamedTuple

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.nardy.coach.facts import Motif


class Sentences(NamedTuple):
    fault: Phrase
    merit: Phrase
    where: Phrase


_AT_THE_BEAR_OFF = Phrase(
    en="See how many checkers this roll can bear off.",
    ru="Посмотрите, сколько шашек можно выбросить этим броском.",
)
_AT_THE_MARS = Phrase(
    en="You risk a mars: look for the quickest way to bear off one checker.",
    ru="Вам грозит марс: ищите, как быстрее выбросить хотя бы одну шашку.",
)
_AT_THE_STRAGGLERS = Phrase(
    en="Look at the checkers that are not yet home.",
    ru="Посмотрите на шашки, которые ещё не в доме.",
)
_AT_THEIR_LANDINGS = Phrase(
    en="See where your opponent's checkers could land next.",
    ru="Посмотрите, куда могут пойти шашки соперника.",
)
_AT_THE_REAR = Phrase(
    en="Think of how your rearmost checkers will get out.",
    ru="Подумайте, как будут выходить ваши задние шашки.",
)

SENTENCES = {
    Motif.FINISH: Sentences(
        Phrase(
            en="You could have won at once by bearing off all that was left on {points}.",
            ru="Можно было сразу выиграть, выбросив всё, что оставалось на {on_points}.",
        ),
        Phrase(
            en="Bearing off all that is left on {points} wins the game.",
            ru="Вы выбрасываете всё, что осталось на {on_points}, и выигрываете.",
        ),
        _AT_THE_BEAR_OFF,
    ),
    Motif.MARS: Sentences(
        Phrase(
            en="Bearing off a checker from {points} would have ruled out a mars, the double loss.",
            ru="Выбросив шашку с {from_points}, вы бы спаслись от марса — двойного проигрыша.",
        ),
        Phrase(
            en="Bearing off a checker from {points} rules out a mars, the double loss.",
            ru="Выбросив шашку с {from_points}, вы спасаетесь от марса — двойного проигрыша.",
        ),
        _AT_THE_MARS,
    ),
    Motif.MARS_THROWS: Sentences(
        Phrase(
            en="To escape a mars you must bear off a checker: next turn {instead} of the 36 rolls "
            "would do it, where you could have had {count}.",
            ru="Чтобы уйти от марса, нужно выбросить шашку: следующим ходом это удастся "
            "в {fewer_cases} из 36, а могло бы в {count}.",
        ),
        Phrase(
            en="Next turn {count} of the 36 rolls would bear off a checker and escape a mars.",
            ru="Если соперник не закончит раньше, следующим ходом вы уйдёте от марса "
            "в {cases} из 36.",
        ),
        _AT_THE_MARS,
    ),
    Motif.BEAR_OFF: Sentences(
        Phrase(
            en="You could have borne off {checkers} from {points}, but took off {fewer}.",
            ru="Можно было выбросить {checkers} с {from_points}, а вы {fewer}.",
        ),
        Phrase(
            en="This bears off {checkers} from {points}.",
            ru="Так вы выбрасываете {checkers} с {from_points}.",
        ),
        _AT_THE_BEAR_OFF,
    ),
    Motif.LAST_THROWS: Sentences(
        Phrase(
            en="With what is left on {points}, {instead} of the 36 rolls finish next turn, "
            "where you could have had {count}.",
            ru="С {from_points} вы закончите следующим ходом в {fewer_cases} из 36, "
            "а могли бы в {count}.",
        ),
        Phrase(
            en="This leaves {count} of the 36 rolls to finish next turn.",
            ru="Так вы закончите следующим ходом в {cases} из 36.",
        ),
        Phrase(
            en="Count the rolls that would finish the game next turn.",
            ru="Посчитайте, какие броски закончат партию следующим ходом.",
        ),
    ),
    Motif.WASTED_PIPS: Sentences(
        Phrase(
            en="Bearing off from {points} with a larger die than it needs wastes {pips} "
            "that you could have used.",
            ru="Выбрасывая шашку с {from_points} слишком большой костью, вы зря теряете {pips}.",
        ),
        Phrase(
            en="Played in this order, the dice take you {pips} further.",
            ru="В таком порядке кости продвигают вас на {pips} дальше.",
        ),
        Phrase(en="Try the dice in both orders.", ru="Попробуйте сыграть кости в разном порядке."),
    ),
    Motif.GAP: Sentences(
        Phrase(
            en="You left {points} empty, so {die} will not bear off a checker from there.",
            ru="Пункт {point} остался пустым, и выбросить с него шашку {with_die} не получится.",
        ),
        Phrase(
            en="With a checker on {points}, {die} will bear one off.",
            ru="С пункта {point} можно будет выбросить шашку {with_die}.",
        ),
        Phrase(
            en="See which points of your home would be left empty.",
            ru="Посмотрите, какие пункты в доме останутся пустыми.",
        ),
    ),
    Motif.DEEP_IN_HOME: Sentences(
        Phrase(
            en="You wasted {pips} inside your home, while the checker on {points} "
            "has still to get there.",
            ru="Вы зря потратили {pips} внутри дома, а шашке с {from_points} ещё нужно "
            "до него дойти.",
        ),
        Phrase(
            en="This spends the roll on getting home: you cannot bear off until all are there.",
            ru="Бросок идёт на дорогу к дому: пока там не все шашки, выбрасывать нельзя.",
        ),
        _AT_THE_STRAGGLERS,
    ),
    Motif.STRAGGLERS: Sentences(
        Phrase(
            en="You could have brought {more} home; you cannot bear off "
            "while any stand on {points}.",
            ru="Можно было завести в дом {more}: пока есть шашки на {on_points}, "
            "выбрасывать нельзя.",
        ),
        Phrase(en="This leaves {outside} outside your home.", ru="Вне дома {outside}."),
        _AT_THE_STRAGGLERS,
    ),
    Motif.HEAD: Sentences(
        Phrase(
            en="You missed a chance to move off the head, which still has {pile} on point 24 "
            "and lets out only one a turn.",
            ru="Вы упустили случай снять шашку с головы: на пункте 24 ещё {pile}, "
            "а за ход снимают только одну.",
        ),
        Phrase(
            en="This moves off the head on point 24, which lets out only one checker a turn.",
            ru="Вы снимаете шашку с головы, с пункта 24: за ход оттуда выходит только одна.",
        ),
        Phrase(en="Look at your head.", ru="Посмотрите на шашки на голове."),
    ),
    Motif.BLOCK: Sentences(
        Phrase(
            en="{lost} on {points}, with {behind} behind it.",
            ru="{lost} на {on_points}: позади него {behind}.",
        ),
        Phrase(
            en="{won} on {points}, with {behind} behind it.",
            ru="{won} на {on_points}: позади него {behind}.",
        ),
        Phrase(
            en="Look for points in a row in your opponent's way.",
            ru="Ищите пункты подряд на пути соперника.",
        ),
    ),
    Motif.SHUT_OUT: Sentences(
        Phrase(
            en="{lost}: with it, your opponent would have no way to play {die}.",
            ru="{lost}: с ним сопернику было бы нечем сыграть {die}.",
        ),
        Phrase(
            en="{won}, and your opponent has no way to play {die}.",
            ru="{won}, и сопернику нечем сыграть {die}.",
        ),
        _AT_THEIR_LANDINGS,
    ),
    Motif.POINT: Sentences(
        Phrase(
            en="{lost}; now your opponent can land there from {source} with {die}.",
            ru="{lost}: теперь соперник может встать туда {with_die} с пункта {source}.",
        ),
        Phrase(
            en="{won}, so your opponent cannot land there from {source} with {die}.",
            ru="{won}, и соперник не встанет туда {with_die} с пункта {source}.",
        ),
        _AT_THEIR_LANDINGS,
    ),
    Motif.FOOTHOLD: Sentences(
        Phrase(
            en="{lost}, a sure place to land when you play {die} from {source}.",
            ru="{lost}: на него всегда можно было бы выйти {with_die} с пункта {source}.",
        ),
        Phrase(
            en="{won}, a sure place to land when you play {die} from {source}.",
            ru="{won}: на него можно будет выйти {with_die} с пункта {source}.",
        ),
        _AT_THE_REAR,
    ),
    Motif.OUTPOST: Sentences(
        Phrase(
            en="{lost}, which lies in the way of {behind}.",
            ru="{lost}: позади него ещё {behind}.",
        ),
        Phrase(
            en="{won}, which lies in the way of {behind}.",
            ru="{won}: позади него ещё {behind}.",
        ),
        Phrase(
            en="Look at the points that your opponent has still to pass.",
            ru="Посмотрите на пункты, которые сопернику ещё предстоит пройти.",
        ),
    ),
    Motif.DEAD_DIE: Sentences(
        Phrase(
            en="As the board stands, you cannot play {die} next turn: "
            "from {points} it leads nowhere.",
            ru="В такой позиции следующим ходом вам нечем сыграть {die}: "
            "с {from_points} идти некуда.",
        ),
        Phrase(
            en="This leaves you a way to play {die} next turn.",
            ru="Так следующим ходом вам будет чем сыграть {die}.",
        ),
        Phrase(
            en="Check which dice you will be able to play next turn.",
            ru="Проверьте, какие кости вы сможете сыграть следующим ходом.",
        ),
    ),
    Motif.LEFT_BEHIND: Sentences(
        Phrase(
            en="It was time to move on from point {source}, your rearmost: "
            "your opponent already holds {points} in front of it.",
            ru="Пора было уводить заднюю шашку с пункта {source}: перед ней соперник "
            "уже стоит на {on_points}.",
        ),
        Phrase(
            en="This moves on from point {source}, your rearmost, "
            "with your opponent already on {points} in front of it.",
            ru="Вы уводите заднюю шашку с пункта {source}: перед ней соперник "
            "уже стоит на {on_points}.",
        ),
        _AT_THE_REAR,
    ),
}
