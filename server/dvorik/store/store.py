"""The parts of the store, put together for one process."""

import secrets

from dvorik.store.archive import Archive
from dvorik.store.clock import ServiceClock
from dvorik.store.directory import Directory
from dvorik.store.faults import Faults
from dvorik.store.guests import Guests
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.questions import Questions
from dvorik.store.ratings import Ratings
from dvorik.store.reviews import Reviews
from dvorik.store.rooms import Rooms
from dvorik.store.seeks import Seeks
from dvorik.store.shards import Shards
from dvorik.store.topology import Topology


class Store:
    def __init__(self, topology: Topology, lifetimes: Lifetimes) -> None:
        self.node = secrets.token_urlsafe(6)
        """This process's name among the others."""
        self.lifetimes = lifetimes
        self.shards = shards = Shards(topology)
        self.clock = clock = ServiceClock(shards, lifetimes)
        self.rooms = Rooms(shards, clock, lifetimes, self.node)
        self.guests = Guests(shards, lifetimes)
        self.directory = Directory(shards, clock, lifetimes, self.rooms)
        self.archive = Archive(shards, lifetimes)
        self.questions = Questions(shards, clock)
        self.faults = Faults(shards)
        self.reviews = Reviews(shards, clock, lifetimes)
        self.ratings = Ratings(shards, lifetimes)
        self.seeks = Seeks(shards, clock)
