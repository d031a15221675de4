"""The stores, put together for one process: Redis for what is live, and SQL for what lasts."""

import secrets

from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import ServiceClock
from dvorik.storage.redis.connection.shards import Shards
from dvorik.storage.redis.connection.topology import Topology
from dvorik.storage.redis.hints import Hints
from dvorik.storage.redis.presence import OnlineGuests
from dvorik.storage.redis.presenters import Presenters
from dvorik.storage.redis.rooms.directory import Directory
from dvorik.storage.redis.rooms.finished import FinishedRooms
from dvorik.storage.redis.rooms.live import Rooms
from dvorik.storage.redis.rooms.talk import LiveTalk
from dvorik.storage.redis.seeks import Seeks
from dvorik.storage.redis.sign_ins import SignIns
from dvorik.storage.redis.work.faults import Faults
from dvorik.storage.redis.work.questions import Questions
from dvorik.storage.sql.archive import Archive
from dvorik.storage.sql.database import Database


class Store:
    def __init__(self, topology: Topology, database: Database, lifetimes: Lifetimes) -> None:
        self.node = secrets.token_urlsafe(6)
        """This process's name among the others."""
        self.lifetimes = lifetimes
        self.archive = Archive(database)
        self.shards = shards = Shards(topology)
        self.clock = clock = ServiceClock(shards)
        self.rooms = Rooms(shards, clock, lifetimes, self.node)
        self.finished = FinishedRooms(shards, clock)
        self.directory = Directory(shards, clock, self.rooms)
        self.talk = LiveTalk(shards)
        self.sign_ins = SignIns(shards)
        self.hints = Hints(shards)
        self.presence = OnlineGuests(shards, clock, self.node)
        self.questions = Questions(shards, clock)
        self.analyses = Questions(shards, clock, keys.ANALYSES)
        self.presenters = Presenters(shards)
        self.faults = Faults(shards)
        self.seeks = Seeks(shards, clock)

    async def close(self) -> None:
        await self.shards.close()
        self.archive.close()
