"""`dvorik worker`."""

import uvloop

from dvorik.failure import StartupError
from dvorik.node.lifecycle import connected, prepare, running, stop_signal
from dvorik.settings import WorkerSettings
from dvorik.workers import background


def work(settings: WorkerSettings) -> None:
    if not settings.redis:
        raise StartupError("A worker needs --redis URL: the Redis that the servers use.")
    prepare(settings)
    uvloop.run(_work(settings))


async def _work(settings: WorkerSettings) -> None:
    stop = stop_signal()
    async with (
        connected(settings, serving=False) as (store, heartbeat),
        running(heartbeat.run(), background.work(store, settings)),
    ):
        print(f"Dvorik is working for {store.shards.topology.name}", flush=True)
        await stop.wait()
