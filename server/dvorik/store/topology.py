"""Finding the Redis process that holds each shard."""

from typing import Any
from urllib.parse import urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, parse_url

from dvorik.store.keys import SHARDS

Address = tuple[str, int]


class Topology:
    """What a `--redis` URL points at. Raises `ValueError` for a URL that cannot be read."""

    def __init__(self, url: str) -> None:
        options: dict[str, Any] = dict(parse_url(url))
        self._kind = options.pop("connection_class", Connection)
        self._path = options.pop("path", None)
        self._seed = (options.pop("host", "localhost"), options.pop("port", 6379))
        self._options = options | {"protocol": 2, "socket_timeout": None, "driver_info": None}
        self.name = self._path or urlsplit(url).netloc.rpartition("@")[2]
        """Safe to print: without the password."""
        try:
            self.connection(self._seed)
        except TypeError as error:
            raise ValueError(f"it has an option that Redis connections do not: {error}") from error

    def connection(self, address: Address) -> AbstractConnection:
        """A connection that opens on first use, and never retries a command."""
        where = {"path": self._path} if self._path else {"host": address[0], "port": address[1]}
        connection: AbstractConnection = self._kind(**where, **self._options)
        return connection

    async def locate(self) -> list[Address]:
        """For each shard, where it can be written just now."""
        return [self._seed] * SHARDS
