import asyncio
import contextlib
import json
import random
import re
import socket

import pytest
import uvicorn
from websockets.asyncio.client import connect
from websockets.frames import Frame, Opcode

from dvorik.node.listener import listen
from dvorik.settings import ServeSettings
from dvorik.web.app import create_app
from dvorik.web.context import Context
from dvorik.web.limits import http_connection
from dvorik.web.limits.rates import Limits
from dvorik.web.protocol import reading
from dvorik.web.realtime import transport
from dvorik.web.realtime.outbox import MAX_REPLIES, Outbox
from dvorik.web.realtime.transport import Socket
from tests.support.clients import PATIENCE

UPGRADE = (
    "GET /ws/{code} HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
    "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n"
    "Authorization: Bearer {token}\r\n\r\n"
)


class Peer(socket.socket):
    """A bare connection, which reads only when told to."""

    def __init__(self, port):
        super().__init__()
        self.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
        self.connect(("127.0.0.1", port))
        self.setblocking(False)

    async def write(self, data):
        with contextlib.suppress(ConnectionError):
            await asyncio.get_running_loop().sock_sendall(self, data)

    async def read(self, until=None):
        """Everything up to `until`, or else to the end of the connection."""
        data, loop = b"", asyncio.get_running_loop()
        with contextlib.suppress(ConnectionError):
            async with asyncio.timeout(PATIENCE):
                while not (until and until in data) and (more := await loop.sock_recv(self, 65536)):
                    data += more
        return data

    async def upgrade(self, code="", token="none"):
        await self.write(UPGRADE.format(code=code, token=token).encode())
        assert b" 101 " in await self.read(until=b"\r\n\r\n")


def frame(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def message(**fields):
    return frame(Opcode.TEXT, json.dumps(fields).encode())


def test_an_outbox_keeps_the_newest_state_and_a_few_replies():
    sent = []
    outbox = Outbox(sent.append)
    outbox.pause()
    for number in range(1000):
        outbox.put_latest("state", f"state {number}")
        outbox.put_latest("count", f"count {number}")
        outbox.put_reply("reply")
    assert sent == []
    outbox.resume()
    assert sent == ["state 999", "count 999", *["reply"] * MAX_REPLIES]


async def test_a_stalled_socket_holds_up_neither_the_game_nor_a_shutdown(start_server, clients):
    server = await start_server("--thinkers", 0)
    white, black = await clients.pair(server)
    asked = 1000
    with Peer(server.port) as stalled:
        await stalled.upgrade(white.state["code"], white.client.guest["token"])
        # A needless `sit` is answered with the whole state.
        await stalled.write(
            message(type="sit") * asked + message(type="move", step=0, move="c3-d4")
        )
        await black.until(step=1)
        await black.move()
        await white.until(step=2)
        assert await asyncio.wait_for(server.stop(), PATIENCE) == 0
        delivered = await stalled.read()
    assert '"error"' not in server.output, "nothing had to be cancelled"
    assert 0 < delivered.count(b'"type":"state"') < asked / 2
    assert b'"step":1,' not in delivered


@pytest.fixture
async def port(monkeypatch):
    """The real routes with short deadlines and no store, and sockets that echo messages."""
    monkeypatch.setattr(reading, "BODY_SECONDS", 0.05)
    routes = create_app(Context(ServeSettings(), None, Limits(), None, None))

    async def app(scope, receive, send):
        if scope["type"] == "http":
            await routes(scope, receive, send)
            return
        await receive()
        await send({"type": "websocket.accept"})
        peer = scope["extensions"][transport.EXTENSION]
        while (heard := await peer.receive()) not in (None, "bye"):
            peer.outbox.put_reply(ascii(heard).encode())
            await asyncio.sleep(0)

    protocols = {"http": http_connection.HttpConnection, "ws": Socket}
    server = uvicorn.Server(uvicorn.Config(app, lifespan="off", log_config=None, **protocols))
    with listen("127.0.0.1", 0) as listener:
        serving = asyncio.create_task(server.serve([listener]))
        yield listener.getsockname()[1]
        server.should_exit = True
        await Socket.close_all(PATIENCE)
        await serving


@pytest.mark.parametrize("sent", [b"", b"GET / HTTP/1.1\r\nHost: loc"])
async def test_a_request_that_never_ends_is_dropped(port, monkeypatch, sent):
    monkeypatch.setattr(http_connection, "REQUEST_SECONDS", 0.05)
    with Peer(port) as peer:
        await peer.write(sent)
        assert await peer.read() == b""


async def test_a_slow_body_is_refused(port):
    with Peer(port) as peer:
        await peer.write(b"POST /api/guests HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        assert b"too slowly" in await peer.read(until=b"}}")


async def test_endless_headers_are_refused(port):
    with Peer(port) as peer:
        await peer.write(b"GET / HTTP/1.1\r\nX: ".ljust(http_connection.MAX_HEAD_BYTES + 1, b"x"))
        assert b"headers are too large" in await peer.read()


@pytest.mark.parametrize(
    "flood",
    [
        frame(Opcode.PING, b"x" * 125) * 2000,
        frame(Opcode.TEXT, fin=False) + frame(Opcode.CONT, fin=False) * 5000,
    ],
    ids=["pings", "fragments"],
)
async def test_a_flood_of_frames_that_are_no_messages_is_cut_off(port, flood):
    with Peer(port) as peer:
        await peer.upgrade()
        await peer.write(flood)
        assert (await peer.read()).count(b"x" * 125) < 1000


async def test_a_socket_lives_only_while_it_answers_pings(port, monkeypatch):
    monkeypatch.setattr(transport, "PING_SECONDS", 0.2)
    async with connect(f"ws://127.0.0.1:{port}/ws/", proxy=None) as answering:
        for _ in range(2):
            with Peer(port) as silent:
                await silent.upgrade()
                await silent.write(frame(Opcode.PONG, b"guess"))
                assert (await silent.read()).startswith(b"\x89"), "a ping, and then the end"
        await answering.send("here")
        assert await answering.recv() == "'here'"


@pytest.mark.parametrize(
    ("seconds", "sent"),
    [(0.05, b""), (2 * PATIENCE, frame(Opcode.TEXT, b"x" * 60_000) * 5)],
    ids=["silent", "talking"],
)
async def test_a_peer_that_ignores_the_close_is_dropped(port, monkeypatch, seconds, sent):
    monkeypatch.setattr(transport, "CLOSE_SECONDS", seconds)
    with Peer(port) as peer:
        await peer.upgrade()
        await peer.write(frame(Opcode.TEXT, b"bye"))
        assert await peer.read(until=b"\x03\xe8") == b"\x88\x02\x03\xe8"
        await peer.write(sent)
        assert await peer.read() == b""


async def test_a_peer_that_keeps_asking_and_never_reads_is_sent_away(port):
    with Peer(port) as peer:
        await peer.upgrade()
        await peer.write(frame(Opcode.TEXT, b"\xff" * 1000) * 150)
        await asyncio.sleep(0.1)
        heard = await peer.read(until=b"\x88\x02\x03\xf5")
    assert heard.endswith(b"\x03\xf5")
    assert heard.count(b"b'") < 150


@pytest.mark.parametrize(
    ("right", "wrong", "status"),
    [
        ("Version: 13", "Version: 1", 400),
        ("GET", "POST", 405),
        ("Host:", "Content-Length: 1\r\nHost:", 400),
        ("{token}", "x" * 9000, 431),
    ],
    ids=["version", "method", "body", "long header"],
)
async def test_a_bad_handshake_is_refused(port, right, wrong, status):
    with Peer(port) as peer:
        await peer.write(UPGRADE.replace(right, wrong).format(code="", token="").encode())
        assert (await peer.read()).startswith(b"HTTP/1.1 %d " % status)


async def test_text_that_is_not_utf8_is_passed_on_as_bytes(port):
    with Peer(port) as peer:
        await peer.upgrade()
        await peer.write(frame(Opcode.TEXT, b"\xff"))
        assert rb"b'\xff'" in await peer.read(until=b"ff'")


@pytest.mark.parametrize("seed", range(20))
async def test_messages_are_read_in_order_however_they_are_framed_and_cut(port, seed):
    rng, texts, stream = random.Random(seed), [], []
    for number in range(12):
        length = rng.choice([4, 30, 30, 125] if number < seed else [4, 125, 126, 300])
        texts.append(text := f"<{number}>".encode().ljust(length, b"x"))
        if number > seed and rng.random() < 0.3:
            stream += [frame(Opcode.TEXT, text[:2], fin=False), frame(Opcode.CONT, text[2:])]
        else:
            stream.append(frame(Opcode.TEXT, text))
        stream += [frame(Opcode.PING)] * rng.randrange(2)
    data = b"".join([*stream, frame(Opcode.TEXT, b"end")])
    cuts = sorted(rng.sample(range(len(data)), seed % 4))
    with Peer(port) as peer:
        await peer.upgrade()
        for start, end in zip([0, *cuts], [*cuts, None], strict=True):
            await peer.write(data[start:end])
            await asyncio.sleep(0.002)
        assert re.findall(rb"<\d+>x*", await peer.read(until=b"'end'")) == texts


@pytest.mark.parametrize(
    "sent",
    [
        Frame(Opcode.TEXT, b"hidden").serialize(mask=False),
        frame(Opcode.TEXT, fin=False) + frame(Opcode.TEXT, b"hidden"),
        b"\xc1" + frame(Opcode.TEXT, b"hidden")[1:],
        frame(Opcode.CLOSE) + frame(Opcode.TEXT, b"hidden"),
    ],
    ids=["unmasked", "inside another message", "reserved bit", "after the close"],
)
async def test_a_frame_that_breaks_the_protocol_is_never_passed_on(port, sent):
    with Peer(port) as peer:
        await peer.upgrade()
        await peer.write(sent)
        assert b"hidden" not in await peer.read()
