"""House rules: the variants that a game offers, and those that one table has chosen."""

from collections.abc import Collection, Iterable
from typing import Self

from msgspec import Struct

from dvorik_engines.core.phrase import Phrase
from dvorik_engines.errors import InvalidSetupError

_NEEDS = Phrase(en="{variant} is played only with {other}", ru="«{variant}» требует «{other}»")
_EXCLUDES = Phrase(
    en="{variant} cannot be played with {other}", ru="«{variant}» не сочетается с «{other}»"
)
_WRONG_SEATS = Phrase(
    en="The number of seats for {variant} must be one of {allowed}, not {seats}",
    ru="Число мест для «{variant}» должно быть одним из {allowed}, а не {seats}",
)


class Rules(Struct, frozen=True, repr_omit_defaults=True):
    """The base of each game's own `Rules`, which has a flag under the name of each variant."""

    @classmethod
    def of(cls, variants: Iterable[str]) -> Self:
        return cls(**dict.fromkeys(variants, True))

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(name for name in self.__struct_fields__ if getattr(self, name))


class Variant(Struct, frozen=True):
    """One house rule, as it is offered to whoever opens a room."""

    name: str
    title: Phrase
    sentence: Phrase
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    seats: tuple[int, ...] = ()
    """The numbers of seats at which it can be played, if not all of the game's."""

    def check(self, chosen: Collection[str], seats: int) -> None:
        """Refuse a table at which this variant cannot be played, and say why."""
        for other in self.needs:
            if other not in chosen:
                raise InvalidSetupError(_NEEDS.fill(variant=self.name, other=other))
        for other in self.excludes:
            if other in chosen:
                raise InvalidSetupError(_EXCLUDES.fill(variant=self.name, other=other))
        if self.seats and seats not in self.seats:
            allowed = ", ".join(map(str, self.seats))
            raise InvalidSetupError(
                _WRONG_SEATS.fill(variant=self.name, allowed=allowed, seats=seats)
            )
