"""A room driven by hand, with a clock that moves only when told to."""

import pytest

from dvorik.rooms import commands as c
from dvorik.rooms.guest import Guest
from dvorik.rooms.refusal import RefusalError
from dvorik.rooms.room import Options
from dvorik.rooms.schedule import timer_due
from dvorik.rooms.seating import open_room
from dvorik.rooms.step import step

ANNA, BORIS, VERA = (Guest(name.lower(), name) for name in ("Anna", "Boris", "Vera"))


class Parlour:
    """Anna hosts, from seat 0 unless told otherwise."""

    def __init__(self, game="shashki", seats=2, seat=0, **options):
        self.now = 1_000_000
        self.present = {}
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
        self.room = step(self.room, command, self.now)
        return self.room

    def act(self, guest, wish):
        self.present[guest.id] = guest
        return self.obey(c.Act(wish, guest, "node"))

    def refusal(self, guest, wish):
        with pytest.raises(RefusalError) as caught:
            self.act(guest, wish)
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
