"""Sentences that exist in every language we speak, so that a missing one is a type error."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

Language = Literal["en", "ru"]


class Phrase(Struct, frozen=True):
    """One sentence in English and Russian, possibly with `{blanks}` still to fill."""

    en: str
    ru: str

    def fill(self, **blanks: "Phrase | str | int") -> "Phrase":
        """Fill the blanks. A blank that is itself a phrase is said in the matching language."""

        def said_in(language: Language) -> str:
            words = {k: v.say(language) if isinstance(v, Phrase) else v for k, v in blanks.items()}
            return self.say(language).format_map(words)

        return Phrase(en=said_in("en"), ru=said_in("ru"))

    def join(self, parts: Sequence["Phrase"]) -> "Phrase":
        """The parts with this phrase between them, as `str.join` has it."""
        return Phrase(self.en.join(p.en for p in parts), self.ru.join(p.ru for p in parts))

    def then(self, other: "Phrase", gap: str = " ") -> "Phrase":
        return Phrase(gap, gap).join((self, other))

    def say(self, language: Language) -> str:
        return self.ru if language == "ru" else self.en
