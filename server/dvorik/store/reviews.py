"""Reviews: a game's record, and the coach's notes on it as they are made."""

import hashlib

import msgspec
from msgspec import Struct

from dvorik.store import keys
from dvorik.store.clock import ServiceClock
from dvorik.store.lifetimes import Lifetimes
from dvorik.store.shards import Shards
from dvorik_engines.records import GameRecord, read_record
from dvorik_engines.review import Note


class Review(Struct, frozen=True):
    record: GameRecord
    notes: list[Note]

    @property
    def complete(self) -> bool:
        return len(self.notes) == len(self.record.moves)


class Reviews:
    """A review is named after its record, so a game is gone over once however many ask."""

    def __init__(self, shards: Shards, clock: ServiceClock, lifetimes: Lifetimes) -> None:
        self._shards = shards
        self._clock = clock
        self._lifetimes = lifetimes

    @staticmethod
    def name_of(record: GameRecord) -> str:
        return hashlib.sha256(msgspec.json.encode(record)).hexdigest()[:24]

    async def request(self, record: GameRecord) -> None:
        name = self.name_of(record)
        shard = keys.shard_of(name)
        names = (keys.review(name), keys.queue(shard, keys.REVIEWS))
        data = msgspec.json.encode(record)
        args = (name, "record", data, self._clock.now(), self._lifetimes.over)
        await self._shards.run(shard, "enqueue", names, *args)

    async def find(self, name: str) -> Review | None:
        flat = await self._shards.call(keys.shard_of(name), "HGETALL", keys.review(name))
        fields = dict(zip(flat[::2], flat[1::2], strict=True))
        if b"record" not in fields:
            return None
        notes: list[Note] = []
        while data := fields.get(b"%d" % len(notes)):
            notes.append(msgspec.json.decode(data, type=Note))
        return Review(read_record(fields[b"record"]), notes)

    async def add_note(self, name: str, ply: int, note: Note) -> None:
        args = (self._lifetimes.over, ply, msgspec.json.encode(note))
        await self._shards.run(keys.shard_of(name), "put", (keys.review(name),), *args)
