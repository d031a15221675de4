"""The variants of long nardy, as they are offered to whoever opens a room."""

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.core.variants import Variant

HOUSE_RULES = (
    Variant(
        "cube",
        title=Phrase(en="Doubling cube", ru="Куб удвоения"),
        sentence=Phrase(
            en="Before rolling you may double the stake, and your opponent takes or gives up.",
            ru="Перед броском можно удвоить ставку, а соперник принимает её или сдаётся.",
        ),
        excludes=("last_roll",),
    ),
    Variant(
        "last_roll",
        title=Phrase(en="Last roll", ru="Последний бросок"),
        sentence=Phrase(
            en="If the one who opened finishes first, the other has one more roll, for a draw.",
            ru="Если первым закончил тот, кто начинал, у соперника есть ещё бросок — на ничью.",
        ),
        excludes=("cube",),
    ),
)
