"""What goes wrong, in rounds that each hold every kind of fault."""

import asyncio
import signal
import time
from collections import Counter
from enum import StrEnum
from random import Random

from bench.chaos.stage import Stage, restart
from tests.support.processes import Process

RECOVERY_TARGET = 5.0
WIRE_TRIES = 100


class Fault(StrEnum):
    KILL_NODE = "node killed"
    KILL_REDIS = "Redis killed"
    KILL_WORKER = "worker killed"
    PAUSE_NODE = "node paused"
    FREEZE_NODE = "node paused until given up for dead"
    PAUSE_REDIS = "Redis paused"
    PAUSE_WORKER = "worker paused past its lease"
    CUT_PUBSUB = "pub/sub reset"
    SILENCE_PUBSUB = "pub/sub silenced"
    DROP_REPLY = "commit's reply dropped"
    KILL_DATABASE = "PostgreSQL killed"
    PAUSE_DATABASE = "PostgreSQL paused"
    FILL_DATABASE = "PostgreSQL full"


LANES = (
    (Fault.KILL_NODE, Fault.KILL_REDIS, Fault.PAUSE_NODE, Fault.FREEZE_NODE, Fault.PAUSE_REDIS),
    (Fault.KILL_WORKER, Fault.PAUSE_WORKER),
    (Fault.CUT_PUBSUB, Fault.SILENCE_PUBSUB, *[Fault.DROP_REPLY] * 4),
    (Fault.KILL_DATABASE, Fault.PAUSE_DATABASE, Fault.FILL_DATABASE),
)
"""Lanes run side by side; within one, faults come one at a time in a shuffled order."""
LONGEST_GAPS = (0.6, 5.0, 4.0, 3.0)


class Saboteur:
    def __init__(self, stage: Stage, seed: int) -> None:
        self.done: Counter[Fault] = Counter()
        self.node_deaths: list[float] = []
        self.outages: list[tuple[float, float]] = []
        """From when to when the database was down, paused or full."""
        self._stage = stage
        self._rngs = [Random(f"{seed} lane {lane}") for lane in range(len(LANES))]

    async def run(self, at_least: int) -> None:
        while self.done.total() < at_least:
            async with asyncio.TaskGroup() as lanes:
                for lane in zip(LANES, LONGEST_GAPS, self._rngs, strict=True):
                    lanes.create_task(self._run_lane(*lane))

    async def _run_lane(self, faults: tuple[Fault, ...], longest_gap: float, rng: Random) -> None:
        for fault in rng.sample(faults, len(faults)):
            await asyncio.sleep(rng.uniform(0.2, longest_gap))
            await self._inflict(fault, Random(rng.random()))
            self.done[fault] += 1

    async def _inflict(self, fault: Fault, rng: Random) -> None:
        stage = self._stage
        match fault:
            case Fault.KILL_NODE:
                self.node_deaths.append(time.monotonic())
                # The other node and Redis are spared meanwhile, so that recovery can be timed.
                await asyncio.gather(_kill(rng.choice(stage.nodes)), asyncio.sleep(RECOVERY_TARGET))
            case Fault.KILL_REDIS:
                await _kill(stage.redis, rng.uniform(0, 1.5))
            case Fault.KILL_WORKER:
                await _kill(stage.worker)
            case Fault.PAUSE_NODE:
                await _pause(rng.choice(stage.nodes), rng.uniform(0.2, 1.5))
            case Fault.FREEZE_NODE:
                await _pause(rng.choice(stage.nodes), rng.uniform(6, 7))
            case Fault.PAUSE_REDIS:
                await _pause(stage.redis, rng.uniform(0.5, 3))
            case Fault.PAUSE_WORKER:
                await _pause(stage.worker, rng.uniform(3.5, 5))
            case Fault.KILL_DATABASE:
                await stage.database.kill()
                await self._outage(rng.uniform(0.5, 2))
                await restart(stage.database)
            case Fault.PAUSE_DATABASE:
                stage.database.signal_all(signal.SIGSTOP)
                await self._outage(rng.uniform(1, 5))
                stage.database.signal_all(signal.SIGCONT)
            case Fault.FILL_DATABASE:
                async with stage.database.full():
                    await self._outage(rng.uniform(1, 3))
                await _revive(stage.database)
            case _:
                await self._break_a_wire(fault, rng)

    async def _outage(self, seconds: float) -> None:
        began = time.monotonic()
        await asyncio.sleep(seconds)
        self.outages.append((began, time.monotonic()))

    async def _break_a_wire(self, fault: Fault, rng: Random) -> None:
        """A fault counts only once it has struck, and the process behind a proxy may be down."""
        for _ in range(WIRE_TRIES):
            proxy = rng.choice(self._stage.proxies)
            if fault is Fault.DROP_REPLY:
                struck = await proxy.swallow_reply(within=0.5)
            else:
                struck = proxy.cut_subscriptions(silently=fault is Fault.SILENCE_PUBSUB)
            if struck:
                return
            await asyncio.sleep(0.2)
        raise RuntimeError(f"Found no traffic for the fault: {fault}")


async def _kill(process: Process, down_for: float = 0) -> None:
    await process.kill()
    await asyncio.sleep(down_for)
    await restart(process)


async def _revive(process: Process) -> None:
    """PostgreSQL gives up if the disk has no room for its log."""
    if not await process.is_ready():
        await _kill(process)


async def _pause(process: Process, seconds: float) -> None:
    assert process.popen
    process.popen.send_signal(signal.SIGSTOP)
    try:
        await asyncio.sleep(seconds)
    finally:
        process.popen.send_signal(signal.SIGCONT)
