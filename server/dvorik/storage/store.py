"""The parts of the store, put together for one process."""

import secrets

from dvorik.storage.redis.archive import Archive
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.connection.topology import Topology
from dvorik.storage.redis.guests import Guests
from dvorik.storage.redis.lifetimes import Lifetimes
from dvorik.storage.redis.ratings import Ratings
from dvorik.storage.redis.reviews import Reviews
from dvorik.storage.redis.rooms.directory import Directory
from dvorik.storage.redis.rooms.live import Rooms
from dvorik.storage.redis.seeks import Seeks
from dvorik.storage.redis.work.faults import Faults
from dvorik.storage.redis.work.questions import Questions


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
