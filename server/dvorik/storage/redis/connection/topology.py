"""Finding the Redis process that holds each shard: a single one, behind Sentinel, or a cluster."""

import asyncio
from typing import Any
from urllib.parse import urlsplit

from redis.asyncio.connection import AbstractConnection, Connection, parse_url
from redis.crc import key_slot
from redis.exceptions import ConnectionError as RedisConnectionError
from redis.exceptions import RedisError

from dvorik.storage.redis import keys

ASK_TIMEOUT = 0.7

Address = tuple[str, int]


class Topology:
    """What a `--redis` URL points at. Raises `ValueError` for a URL that cannot be read.

    The URL may list several hosts, with commas. Whichever answers says what kind of Redis it is.
    """

    def __init__(self, url: str) -> None:
        credentials, at, hosts = urlsplit(url).netloc.rpartition("@")
        each = [
            url.replace(credentials + at + hosts, credentials + at + h, 1) for h in hosts.split(",")
        ]
        parsed: list[dict[str, Any]] = [dict(parse_url(one)) for one in each]
        self._seeds = [(one.pop("host", "localhost"), one.pop("port", 6379)) for one in parsed]
        options = parsed[0]
        self._kind = options.pop("connection_class", Connection)
        self._path = options.pop("path", None)
        self._master_name: str | None = options.pop("master", None)
        sentinel_password = options.pop("sentinel_password", None)
        self._options = options | {"protocol": 2, "socket_timeout": None, "driver_info": None}
        self._seed_options = self._options
        if self._master_name:
            # Sentinels have a password of their own, and no databases.
            self._seed_options = self._options | {
                "username": None,
                "password": sentinel_password,
                "db": 0,
            }
        self.is_fixed = False
        """True once it is known to be a single Redis, whose shards never move."""
        self.name = self._path or hosts
        """Safe to print: without the password."""
        try:
            self.connection(self._seeds[0])
        except TypeError as error:
            raise ValueError(f"it has an option that Redis connections do not: {error}") from error

    def connection(self, address: Address) -> AbstractConnection:
        """A connection that opens on first use, and never retries a command."""
        return self._connection(address, self._options)

    async def locate(self) -> list[Address]:
        """For each shard, where it can be written just now."""
        if self.is_fixed:
            return [self._seeds[0]] * keys.SHARDS
        for _ in self._seeds[1:]:
            try:
                return await self._ask_first_seed()
            except (RedisError, OSError):
                pass
        return await self._ask_first_seed()

    def _connection(self, address: Address, options: dict[str, Any]) -> AbstractConnection:
        where = {"path": self._path} if self._path else {"host": address[0], "port": address[1]}
        connection: AbstractConnection = self._kind(**where, **options)
        return connection

    async def _ask_first_seed(self) -> list[Address]:
        # Taking turns, so that one member that is down or out of touch cannot mislead us for long.
        seed = self._seeds.pop(0)
        self._seeds.append(seed)
        connection = self._connection(seed, self._seed_options)
        try:
            async with asyncio.timeout(ASK_TIMEOUT):
                hello = await _ask(connection, "HELLO", "2")
                match hello[hello.index(b"mode") + 1]:
                    case b"cluster":
                        return self._in_cluster(await _ask(connection, "CLUSTER", "SLOTS"), seed)
                    case b"sentinel":
                        return [await self._behind_sentinel(connection)] * keys.SHARDS
        except TimeoutError as error:
            raise RedisConnectionError("Redis did not answer in time") from error
        finally:
            await connection.disconnect(nowait=True)
        if len(self._seeds) > 1 or self._master_name:
            raise RedisConnectionError(
                f"{seed[0]}:{seed[1]} is neither a sentinel nor in a cluster"
            )
        self.is_fixed = True
        return [seed] * keys.SHARDS

    async def _behind_sentinel(self, sentinel: AbstractConnection) -> Address:
        if self._master_name is None:
            raise RedisConnectionError("This is a sentinel: add ?master=NAME to the URL")
        master = await _ask(sentinel, "SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._master_name)
        if master is None:
            raise RedisConnectionError(f"The sentinel knows no master called {self._master_name}")
        return master[0].decode(), int(master[1])

    def _in_cluster(self, ranges: list[Any], seed: Address) -> list[Address]:
        def address(member: list[Any]) -> Address:
            return (member[0] or b"").decode() or seed[0], member[1]

        def master_of(shard: int) -> Address:
            slot = key_slot(keys.key(shard, "").encode())
            for first, last, master, *_ in ranges:
                if first <= slot <= last:
                    return address(master)
            raise RedisConnectionError(f"No member of the cluster serves slot {slot}")

        # Any member can be asked from now on, so the cluster may outlive the hosts in the URL.
        members = {address(member) for _, _, *holders in ranges for member in holders}
        self._seeds += members.difference(self._seeds)
        return [master_of(shard) for shard in range(keys.SHARDS)]


async def _ask(connection: AbstractConnection, *command: str) -> Any:
    await connection.send_command(*command)
    return await connection.read_response()
