"""The variants of Durak, as they are offered to whoever opens a room."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.variants import Variant

HOUSE_RULES = (
    Variant(
        "perevodnoy",
        title=Phrase(en="Perevodnoy", ru="Переводной"),
        sentence=Phrase(
            en="The defender may pass the attack on by adding a card of the same rank.",
            ru="Отбивающийся может перевести ход, положив карту того же достоинства.",
        ),
    ),
    Variant(
        "show_trump",
        title=Phrase(en="Show a trump", ru="Проездной"),
        sentence=Phrase(
            en="To pass the attack on, it is enough to show the trump of that rank. Each works "
            "once.",
            ru="Чтобы перевести, достаточно показать козырь того же достоинства. Каждый — один "
            "раз.",
        ),
        needs=("perevodnoy",),
    ),
    Variant(
        "pack_24",
        title=Phrase(en="24 cards", ru="24 карты"),
        sentence=Phrase(
            en="A short game, from nine to ace.",
            ru="Короткая игра от девятки до туза.",
        ),
        excludes=("pack_52",),
        seats=(2, 3, 4),
    ),
    Variant(
        "pack_52",
        title=Phrase(en="52 cards", ru="52 карты"),
        sentence=Phrase(en="The full pack, from two to ace.", ru="Вся колода, от двойки до туза."),
        excludes=("pack_24",),
    ),
    Variant(
        "teams",
        title=Phrase(en="Teams", ru="Команды"),
        sentence=Phrase(
            en="Two against two, or three against three, in alternate seats. A team loses "
            "together.",
            ru="Двое на двое или трое на трое, сидят через одного. Проигрывают всей командой.",
        ),
        seats=(4, 6),
    ),
    Variant(
        "neighbours",
        title=Phrase(en="Neighbours only", ru="Только соседи"),
        sentence=Phrase(
            en="Only the two players next to the defender may throw in.",
            ru="Подкидывают только двое, сидящие рядом с отбивающимся.",
        ),
    ),
    Variant(
        "first_five",
        title=Phrase(en="First round of five", ru="Первый отбой — пять"),
        sentence=Phrase(
            en="Until the first bito, a round holds at most five attacks.",
            ru="До первого отбоя подкидывают не больше пяти карт.",
        ),
    ),
    Variant(
        "durak_defends",
        title=Phrase(en="Lead to the durak", ru="Под дурака"),
        sentence=Phrase(
            en="The next game opens with an attack on whoever was the durak.",
            ru="В следующей партии первым отбивается тот, кто остался в дураках.",
        ),
        excludes=("durak_skipped",),
    ),
    Variant(
        "durak_skipped",
        title=Phrase(en="Lead past the durak", ru="Из-под дурака"),
        sentence=Phrase(
            en="The next game is opened by the player on the durak's left.",
            ru="Следующую партию начинает тот, кто сидит слева от дурака.",
        ),
        excludes=("durak_defends",),
    ),
)
