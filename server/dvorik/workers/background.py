"""All of one process's background work."""

import asyncio
from functools import partial

from dvorik import loops
from dvorik.domain.notifications.push_hosts import PushHosts
from dvorik.services import conducting, expiry, notifications, rooms
from dvorik.settings import WorkerSettings
from dvorik.storage.redis import keys
from dvorik.storage.redis.connection.subscriber import Subscriber
from dvorik.storage.sql.archive import PROBE_EVERY
from dvorik.storage.store import Store
from dvorik.workers.jobs.coaching import Answering, Reviewing
from dvorik.workers.jobs.news import News
from dvorik.workers.jobs.outbox import Outbox
from dvorik.workers.jobs.pushes import Pushes
from dvorik.workers.jobs.retirements import Retirements
from dvorik.workers.jobs.timers import Timers
from dvorik.workers.jobs.tournaments import WAKE_ALL_EVERY, Tournaments
from dvorik.workers.jobs.turns import Turns
from dvorik.workers.thinking.compiler import Compiler
from dvorik.workers.thinking.thinker import IdleThinker, Thinker
from dvorik_engines import GAMES


async def work(store: Store, settings: WorkerSettings) -> None:
    """Run until cancelled."""
    async with asyncio.TaskGroup() as tasks:
        timers, outbox = Timers(store), Outbox(store)
        retirements, news = (
            Retirements(store),
            News(
                store,
                [partial(rooms.refresh_list, store), partial(notifications.tell_of_news, store)],
            ),
        )
        pushes = Pushes(store, PushHosts(settings.push_hosts), tasks)
        tournaments = Tournaments(store)
        compiler = Compiler(store.faults)
        turns = Turns(store, compiler, settings.bot_pause, tasks)
        answering, reviewing = Answering(store, store.questions), Reviewing(store)
        analysing = Answering(store, store.analyses)
        jobs = (timers, outbox, news, pushes, retirements, tournaments, turns, answering, reviewing)
        queues = [job.queue for job in (*jobs, analysing)]

        def hear(message: bytes) -> None:
            for queue in queues:
                queue.hear(message)

        def look_around() -> None:
            for queue in queues:
                queue.look_around()

        tasks.create_task(Subscriber(store.shards, keys.due_channel, hear, look_around).run())
        tasks.create_task(loops.repeat(timers.tick_due_rooms))
        tasks.create_task(loops.repeat(timers.bury_dead_nodes, every=1))
        tasks.create_task(loops.repeat(outbox.follow_up))
        tasks.create_task(loops.repeat(news.pass_on))
        tasks.create_task(pushes.run())
        tasks.create_task(loops.repeat(retirements.retire_quiet_rooms))
        tasks.create_task(loops.repeat(tournaments.conduct_due))
        tasks.create_task(loops.repeat(partial(conducting.wake_all, store), every=WAKE_ALL_EVERY))
        tasks.create_task(loops.repeat(store.archive.probe, every=PROBE_EVERY))
        sweep_every = expiry.pause_ms(store.lifetimes) / 1000
        tasks.create_task(loops.repeat(lambda: expiry.sweep(store), every=sweep_every))
        if settings.thinkers:
            tasks.create_task(compiler.run())
            tasks.create_task(IdleThinker(analysing).run())
        for game in GAMES if settings.endgame_tables == "on" else ():
            tasks.create_task(compiler.build_tables(game))
        for _ in range(settings.thinkers):
            tasks.create_task(Thinker((turns, answering), reviewing).run())
