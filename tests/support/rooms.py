"""A room driven by hand, with a clock that moves only when told to."""

import pytest

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms import commands as c
from dvorik.domain.rooms.options import Options, Origin
from dvorik.domain.rooms.schedule import timer_due
from dvorik.domain.rooms.seating import open_room
from dvorik.domain.rooms.transition import apply

ANNA, BORIS, VERA = (Guest(name.lower(), name) for name in ("Anna", "Boris", "Vera"))
WALL_TIME = 1_790_000_000_000


class Parlour:
    """Anna hosts, from seat 0 unless told otherwise."""

    def __init__(self, game="shashki", seats=2, seat=0, **options):
        self.now = 1_000_000
        self.present = {}
        self.events = ()
        """Those of the last change."""
        self.told = []
        if options.get("fill_after") == 0:
            options["origin"] = Origin.COMPUTER
        reserved = [ANNA if index == seat else None for index in range(seats)]
        self.room = open_room("K7MQ2X", Options(game, **options), reserved, b"seed", self.now)

    @classmethod
    def with_friends(cls, game="shashki", **options):
        parlour = cls(game, **options)
        for guest in (ANNA, BORIS, VERA)[: len(parlour.room.seats)]:
            parlour.act(guest, c.Sit(guest.name))
        return parlour

    @classmethod
    def with_computer(cls, game="shashki", **options):
        parlour = cls(game, fill_after=0, **options)
        parlour.act(ANNA, c.Sit())
        return parlour

    def obey(self, command):
        room, events = apply(self.room, command, self.now, WALL_TIME)
        if room is not self.room:
            self.room, self.events = room, events
        self.told += events
        return self.room

    def act(self, guest, action):
        self.present[guest.id] = guest
        return self.obey(c.GuestAction(action, guest, "node"))

    def refusal(self, guest, action):
        with pytest.raises(RefusalError) as caught:
            self.act(guest, action)
        return caught.value

    def leave(self, guest):
        self.present.pop(guest.id)
        self.obey(c.Presence("node", self.present))

    def come_back(self, guest):
        self.present[guest.id] = guest
        self.obey(c.Presence("node", self.present))

    def wait(self, seconds):
        """Let time pass, ticking only when the room has asked for it, as the workers do."""
        end = self.now + round(seconds * 1000)
        while (due := timer_due(self.room)) is not None and due <= end:
            self.now, before = max(due, self.now), self.room
            assert self.obey(c.Tick()) is not before, "a timer fell due and nothing happened"
        self.now = end

    def move(self, move=None):
        """A move, by default the first listed, by whoever's turn it is."""
        room = self.room
        move = move or room.play.legal[0]
        if room.computer_plays(room.turn):
            return self.obey(c.ComputerMove(room.step, move))
        return self.act(room.seats[room.turn].guest, c.Move(room.step, move))

    def play_out(self, rng):
        while self.room.status == "playing":
            self.move(rng.choice(self.room.play.legal))
        return self.room.table.result
