"""All of one process's background work."""

import asyncio

from dvorik import chores
from dvorik.store import keys
from dvorik.store.store import Store
from dvorik.store.subscriber import Subscriber
from dvorik.workers.coaching import Answering, Reviewing
from dvorik.workers.compiler import Compiler
from dvorik.workers.filing import Filing
from dvorik.workers.thinker import Thinker
from dvorik.workers.timers import Timers
from dvorik.workers.turns import Turns


async def work(store: Store, thinkers: int, pause: float) -> None:
    """Run until cancelled."""
    async with asyncio.TaskGroup() as tasks:
        timers, filing = Timers(store), Filing(store)
        compiler = Compiler(store.faults)
        turns = Turns(store, compiler, pause, tasks)
        answering, reviewing = Answering(store), Reviewing(store)
        queues = [timers.queue, filing.queue, turns.queue, answering.queue, reviewing.queue]

        def hear(message: bytes) -> None:
            for queue in queues:
                queue.hear(message)

        def look_around() -> None:
            for queue in queues:
                queue.look_around()

        tasks.create_task(Subscriber(store.shards, keys.due_channel, hear, look_around).run())
        tasks.create_task(chores.repeat(timers.tick_due_rooms))
        tasks.create_task(chores.repeat(timers.bury_dead_nodes, every=1))
        tasks.create_task(chores.repeat(filing.file_finished_games))
        if thinkers:
            tasks.create_task(compiler.run())
        for _ in range(thinkers):
            tasks.create_task(Thinker((turns, answering), reviewing).run())
