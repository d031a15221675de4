import pytest

from dvorik.domain.guests import tidy_name
from dvorik.domain.refusal import NoSuchRoomError, RefusalError
from dvorik.domain.rooms.codes import new_code, read_code


@pytest.mark.parametrize("typed", ["k7mq2x", " K7M Q2X ", "k7m-q2x", "к7мq2х", "Ｋ７MQ2X"])
def test_a_code_is_understood_however_it_is_typed(typed):
    assert read_code(typed) == "K7MQ2X"


def test_every_cyrillic_look_alike_is_understood():
    assert [read_code(typed) for typed in ("асенкм", "РТХУЗ2")] == ["ACEHKM", "PTXY32"]


@pytest.mark.parametrize("typed", ["", "K7MQ2", "K7MQ2XX", "K7MQ20", "ЖЖЖЖЖЖ"])
def test_what_cannot_be_a_code_is_no_room(typed):
    with pytest.raises(NoSuchRoomError):
        read_code(typed)


def test_new_codes_read_back():
    assert all(read_code(code) == code for code in (new_code() for _ in range(200)))


@pytest.mark.parametrize(
    ("typed", "name"),
    [("  Баба \n Маня ", "Баба Маня"), ("<b>x</b>", "<b>x</b>"), ("👩‍🍳", "👩‍🍳"), (" ", "")],
)
def test_names_are_tidied_but_not_altered(typed, name):
    assert tidy_name(typed) == name


@pytest.mark.parametrize("typed", ["x" * 33, "a\x00b", "a\u202eb", "\u3164", "\u200d"])
def test_overlong_and_invisible_names_are_refused(typed):
    with pytest.raises(RefusalError, match="A name"):
        tidy_name(typed)
