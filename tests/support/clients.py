"""Programs that use a server as the protocol page says."""

import asyncio
import contextlib
import json

import httpx
from websockets.asyncio.client import connect

PATIENCE = 30
_TRUST = httpx.create_ssl_context()  # Slow to make, so every client shares it.


class Socket:
    """Keeps every message it is sent; `state` is the latest state among them."""

    def __init__(self, connection):
        self.connection = connection
        self.messages = []
        self.state = None
        self.spectators = 0

    async def send(self, type, **fields):
        await self.connection.send(json.dumps({"type": type, **fields}))

    async def receive(self, counts=False):
        """The next message. Counts of spectators, which come at any time, only if asked for."""
        message = json.loads(await asyncio.wait_for(self.connection.recv(), PATIENCE))
        if message["type"] == "spectators":
            self.spectators = message["count"]
            if not counts:
                return await self.receive()
        self.messages.append(message)
        if message["type"] == "state":
            self.state = message
        return message

    async def next(self, type):
        while (message := await self.receive())["type"] != type:
            assert message["type"] != "error", message
        return message

    async def until(self, holds=None, **fields):
        """Read on until the state satisfies `holds` and has these fields."""

        def matches(state):
            return all(state[k] == v for k, v in fields.items()) and (not holds or holds(state))

        while not (self.state and matches(self.state)):
            await self.next("state")
        return self.state

    async def refusal(self, type, **fields):
        await self.send(type, **fields)
        return await self.next("error")

    async def move(self, move=None):
        """Play a move, by default the first listed, and wait for it to be confirmed."""
        step = self.state["step"]
        await self.send("move", step=step, move=move or self.state["legal"][0])
        return await self.until(lambda state: state["step"] > step)

    async def play_out(self, rng, plies=None):
        """Play at random to the end of the game, or until it has had this many moves."""
        while True:
            state = await self.until(lambda s: s["legal"] or s["result"] or reached(s, plies))
            if state["result"] or reached(state, plies):
                return state
            await self.move(rng.choice(state["legal"]))

    async def subscribe(self, topic):
        await self.send("subscribe", topic=topic)
        return await self.topic(topic)

    async def topic(self, name, holds=lambda _: True):
        """Read on until this topic comes with data that satisfies `holds`."""
        while (message := await self.next("topic"))["topic"] != name or not holds(message["data"]):
            pass
        return message["data"]

    async def close(self):
        await self.connection.close()


def reached(state, plies):
    return plies is not None and state["ply"] >= plies


class Client:
    """A guest, or with no token a passer-by."""

    def __init__(self, clients, url, guest=None):
        self._clients = clients
        self.url = url
        self.guest = guest
        self.headers = {"authorization": f"Bearer {guest['token']}"} if guest else {}

    def at(self, node):
        return Client(self._clients, node.url, self.guest)

    async def request(self, method, path, headers=None, **options):
        http = self._clients.http
        http.cookies.clear()
        headers = self.headers | (headers or {})
        return await http.request(method, self.url + path, headers=headers, **options)

    async def get(self, path):
        return (await self.request("GET", path)).raise_for_status().json()

    async def post(self, path, **body):
        return (await self.request("POST", path, json=body)).raise_for_status().json()

    async def create_room(self, game="shashki", **options):
        return (await self.post("/api/rooms", game=game, **{"seat": 0, **options}))["code"]

    async def connect_live(self, path="/ws", headers=None, **options):
        address = f"ws{self.url.removeprefix('http')}{path}"
        headers = self.headers | (headers or {})
        connection = await connect(
            address, additional_headers=headers, proxy=None, max_queue=None, **options
        )
        self._clients.connections.append(connection)
        return Socket(connection)

    async def open(self, code, headers=None, **options):
        socket = await self.connect_live(f"/ws/{code}", headers, **options)
        await socket.receive()
        return socket

    async def sit(self, code, **fields):
        socket = await self.open(code)
        await socket.send("sit", **fields)
        await socket.until(lambda state: state["you"] is not None)
        return socket


class Clients(contextlib.AbstractAsyncContextManager):
    """Makes clients, and closes all that they opened."""

    def __init__(self):
        self.http = httpx.AsyncClient(timeout=PATIENCE, verify=_TRUST, trust_env=False)
        self.connections = []

    def stranger(self, node):
        return Client(self, node.url)

    async def guest(self, node, **body):
        return Client(self, node.url, await self.stranger(node).post("/api/guests", **body))

    async def pair(self, node, game="shashki", other_node=None, **options):
        """Two people's sockets in a game that has begun, seat 0's first."""
        host, friend = await self.guest(node), await self.guest(other_node or node)
        code = await host.create_room(game, **options)
        sockets = [await host.sit(code), await friend.sit(code)]
        for socket, client in zip(sockets, (host, friend), strict=True):
            socket.client = client
            await socket.until(status="playing")
        return sockets

    async def __aexit__(self, *_):
        for connection in self.connections:
            connection.transport.abort()
            await connection.wait_closed()
        await self.http.aclose()
