"""A number with its noun, in the form that each language gives it."""

from babel import Locale

from dvorik_engines.core.phrase import Phrase

_RUSSIAN_FORM = Locale("ru").plural_form


def counted(number: int, english: str, one: str, few: str, many: str) -> Phrase:
    """`one`, `few` and `many` are the Russian noun as it follows 1, 2 and 5."""
    russian = {"one": one, "few": few, "many": many}[_RUSSIAN_FORM(number)]
    return Phrase(en=f"{number} {english}{'' if number == 1 else 's'}", ru=f"{number} {russian}")
