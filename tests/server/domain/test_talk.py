"""Who may write and read typed messages, and how many."""

import pytest

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RateLimitedError, RefusalError
from dvorik.domain.rooms import talk
from dvorik.domain.rooms.commands import Cancel, Chat, GuestAction, Mute, Sit
from dvorik.domain.rooms.news import news_of
from dvorik.domain.rooms.options import Options, Origin
from dvorik.domain.rooms.seating import open_room
from dvorik.domain.rooms.transition import apply

ANNA, BORIS, VERA = (Guest(name.lower(), name) for name in ("Anna", "Boris", "Vera"))


class Table:
    def __init__(self, **options):
        self.room = open_room(
            "ABCDEF", Options("durak", **options), [ANNA, None, None, None], b"s", 0
        )
        self.lines, self.now = [], 0
        self.do(ANNA, Sit())
        self.do(BORIS, Sit())

    def do(self, guest, action):
        """Returns who is to be notified of a message."""
        before, command = self.room, GuestAction(action, guest, "node")
        self.room, events = apply(before, command, self.now, self.now)
        self.lines += talk.added_by(command, self.room, self.now)
        return [each.guest for each in news_of(before, self.room, events) if each.why == "message"]

    def read_by(self, guest):
        return [line.text for line in talk.shown_to(self.room, guest.id, self.lines)]


@pytest.mark.parametrize("options", [{"public": True}, {"origin": Origin.SEEK}])
def test_strangers_cannot_type_to_each_other(options):
    with pytest.raises(RefusalError, match="only for private rooms"):
        Table(**options).do(ANNA, Chat("hello"))


def test_a_player_reads_only_what_was_written_while_they_sat_there():
    table = Table()
    table.do(ANNA, Chat("before Vera"))
    table.do(VERA, Sit())
    assert table.read_by(VERA) == []
    assert table.do(BORIS, Chat("to both")) == ["anna", "vera"]
    assert table.read_by(VERA) == ["to both"]
    table.do(BORIS, Cancel())
    table.do(ANNA, Chat("behind his back"))
    table.do(BORIS, Sit())
    assert table.read_by(BORIS) == []
    assert table.read_by(ANNA) == ["before Vera", "behind his back"]


def test_muting_hides_the_others_and_stops_notifications_until_it_is_lifted():
    table = Table()
    table.do(BORIS, Mute())
    assert table.do(ANNA, Chat("hers")) == []
    assert table.do(BORIS, Chat("his")) == ["anna"]
    assert table.read_by(BORIS) == ["his"]
    assert table.do(BORIS, Mute(on=False)) == []
    assert table.read_by(BORIS) == ["hers", "his"]


@pytest.mark.parametrize(
    ("text", "why"), [(" \n", "empty"), ("я" * 501, "500 characters"), ("a\0b", "control")]
)
def test_bad_text_is_refused_with_its_cause(text, why):
    with pytest.raises(RefusalError, match=why):
        Table().do(ANNA, Chat(text))


def test_each_player_has_their_own_rate_and_number():
    table = Table()
    for _ in range(talk.BURST):
        table.do(ANNA, Chat("я" * 500))
    with pytest.raises(RateLimitedError):
        table.do(ANNA, Chat("too fast"))
    for _ in range(talk.LINES_PER_PLAYER - talk.BURST):
        table.now += talk.PAUSE_MS
        table.do(ANNA, Chat("again"))
    table.now += talk.PAUSE_MS
    with pytest.raises(RefusalError, match="500 messages"):
        table.do(ANNA, Chat("too many"))
    assert table.do(BORIS, Chat("my turn")) == ["anna"]


def test_the_latest_message_is_unanswered_by_those_who_may_read_it():
    table = Table()

    def unanswered():
        return [talk.unanswered_by(table.room, guest) for guest in (ANNA, BORIS, VERA)]

    assert unanswered() == [None, None, None]
    table.do(ANNA, Chat("before Vera"))
    table.do(VERA, Sit())
    table.do(VERA, Mute(True))
    table.do(VERA, Mute(False))
    assert unanswered() == [None, 0, None]
    table.do(BORIS, Chat("to both"))
    assert unanswered() == [1, None, 1]
    table.do(ANNA, Mute(True))
    assert unanswered() == [None, None, 1]
