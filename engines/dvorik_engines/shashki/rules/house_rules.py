"""The variants of shashki, as they are offered to whoever opens a room."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.variants import Variant

PODDAVKI = Variant(
    "poddavki",
    title=Phrase(en="Poddavki", ru="Поддавки"),
    sentence=Phrase(
        en="Giveaway: you win by losing all your pieces, or by having no move.",
        ru="Выигрывает тот, кто отдал все свои шашки или остался без хода.",
    ),
    excludes=("federation_draws",),
)
FEDERATION_DRAWS = Variant(
    "federation_draws",
    title=Phrase(en="Federation draws", ru="Турнирные ничьи"),
    sentence=Phrase(
        en="As at a tournament, an ending with kings is drawn if it is not won in a set number "
        "of moves.",
        ru="Как на турнире: если дамочное окончание не выиграно за положенное число ходов, "
        "это ничья.",
    ),
    excludes=("poddavki",),
)
