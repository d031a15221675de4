"""Clients that keep to the protocol but duplicate, race and hang up.

They never ping, and resend only after a close or `unavailable`: a server that misses a change
must notice by itself, or the game is stuck.
"""

import asyncio
import contextlib
import time
from collections import Counter
from collections.abc import Callable
from random import Random

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

from bench.chaos.evidence import Match, State, Witness

RECONNECT_PAUSE = 0.2
OPEN_TIMEOUT = 2
LONGEST_THOUGHT = 0.03
DUPLICATE, RACE, HANG_UP = 0.1, 0.3, 0.01
"""The chance of each with any one move; a race needs a second tab."""


class Tab:
    """A socket that connects again, to either node, until it has seen the game end."""

    def __init__(self, match: Match, seat: int | None, token: str | None, rng: Random) -> None:
        self.witness = Witness(seat)
        self.on_state: Callable[[State], None] = lambda _: None
        self.on_doubt: Callable[[], None] = lambda: None
        match.witnesses.append(self.witness)
        self._match = match
        self._headers = {"authorization": f"Bearer {token}"} if token else {}
        self._rng = rng
        self._socket: ClientConnection | None = None

    async def run(self, urls: list[str], url: str) -> None:
        while True:
            address = f"ws{url.removeprefix('http')}/ws/{self._match.code}"
            with contextlib.suppress(WebSocketException, OSError):
                self._socket = await connect(
                    address,
                    additional_headers=self._headers,
                    proxy=None,
                    open_timeout=OPEN_TIMEOUT,
                    ping_interval=None,
                )
                try:
                    self.on_doubt()
                    while not self._hear(await self._socket.recv()):
                        pass
                    return
                finally:
                    self.hang_up()
            await asyncio.sleep(RECONNECT_PAUSE)
            url = self._rng.choice(urls)

    async def send(self, **message: str | int) -> None:
        """A message to a closed socket is dropped; connecting again prompts a resend."""
        if self._socket:
            with contextlib.suppress(WebSocketException, OSError):
                await self._socket.send(msgspec.json.encode(message), text=True)

    def hang_up(self) -> None:
        if self._socket:
            self._socket.transport.abort()

    def _hear(self, frame: str | bytes) -> bool:
        """Returns whether the game is over."""
        message = msgspec.json.decode(frame)
        if message["type"] == "error":
            self.witness.errors.add(message["code"])
            if message["code"] == "unavailable":
                self.on_doubt()
        if message["type"] != "state":
            return False
        state, now = msgspec.convert(message, State), time.monotonic()
        self.witness.states.append(state)
        if state.status != "waiting":
            self._match.first_seen.setdefault(state.step, (now, state))
        if state.result and self._match.ended is None:
            self._match.ended = now
        self.on_state(state)
        return state.result is not None


class Person:
    """Plays at random through one tab or two, and resigns at `resign_at` if it comes to that."""

    def __init__(
        self, match: Match, tabs: list[Tab], resign_at: int | None, rng: Random, tally: Counter[str]
    ) -> None:
        self._match = match
        self._tabs = tabs
        self._resign_at = resign_at
        self._rng = rng
        self._tally = tally
        self._state: State | None = None
        self._answered: int | None = None
        self._woken = asyncio.Event()
        for tab in tabs:
            tab.on_state, tab.on_doubt = self._see, self._doubt

    async def run(self) -> None:
        chosen: dict[int, str] = {}
        while not (self._state and self._state.result):
            await self._woken.wait()
            await asyncio.sleep(self._rng.uniform(0, LONGEST_THOUGHT))
            self._woken.clear()
            state, tab = self._state, self._rng.choice(self._tabs)
            if state is None or state.step == self._answered:
                continue
            if state.you is None:
                await tab.send(type="sit")
            elif state.legal:
                self._answered = state.step
                if self._resign_at is not None and state.ply >= self._resign_at:
                    await tab.send(type="resign")
                    continue
                self._tally["resent"] += state.step in chosen
                move = chosen.setdefault(state.step, self._rng.choice(state.legal))
                await self._play(tab, state, move)

    async def _play(self, tab: Tab, state: State, move: str) -> None:
        rng, sends = self._rng, [(tab, move)]
        if rng.random() < DUPLICATE:
            self._tally["duplicated"] += 1
            sends.append((rng.choice(self._tabs), move))
        if len(self._tabs) > 1 and len(state.legal) > 1 and rng.random() < RACE:
            self._tally["raced"] += 1
            other_tab = next(other for other in self._tabs if other is not tab)
            sends.append((other_tab, rng.choice([m for m in state.legal if m != move])))
        for sender, text in sends:
            assert sender.witness.seat is not None
            self._match.sent.add((sender.witness.seat, state.step, text))
            await sender.send(type="move", step=state.step, move=text)
        if rng.random() < HANG_UP:
            self._tally["hung up on"] += 1
            tab.hang_up()

    def _see(self, state: State) -> None:
        if self._state is None or state.seq >= self._state.seq:
            self._state = state
            self._woken.set()

    def _doubt(self) -> None:
        self._answered = None
        self._woken.set()
