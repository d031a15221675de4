"""Sending notifications. Each is a task of its own, so a slow push service delays only its own."""

import asyncio
import logging
from collections import Counter
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from dvorik import loops, metrics
from dvorik.domain.guests import Guest
from dvorik.domain.notifications import notices
from dvorik.domain.notifications.push_hosts import PushHosts
from dvorik.domain.notifications.subscription import Subscription
from dvorik.domain.rooms import clocks
from dvorik.domain.rooms.options import DaysPerMove
from dvorik.domain.rooms.room import Room
from dvorik.services.challenges import across_a_block
from dvorik.services.notifications import server_key
from dvorik.storage.redis import keys
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.work import pushes
from dvorik.storage.redis.work.pushes import ForBrowser, ForGuest
from dvorik.storage.redis.work.queues import DueQueue, wait_for_any
from dvorik.storage.sql import games, push
from dvorik.storage.store import Store

if TYPE_CHECKING:
    from dvorik.workers.web_push import Courier

BATCH = 32
AT_ONCE_PER_SERVICE = 32
PATIENCE_SECONDS = 10
LEASE_MS = 3 * PATIENCE_SECONDS * 1000
BUSY_MS = 5000
RETRY_SECONDS = (2, 10, 60, 300, 1800, 3600, 3600)
QUIET_CHECK_MS = 10 * notices.MINUTE_MS
"""How often one that is held is looked at again, since the guest may change their hours."""

log = logging.getLogger(__name__)


class Pushes:
    def __init__(self, store: Store, hosts: PushHosts, tasks: asyncio.TaskGroup) -> None:
        self.queue = DueQueue(store.shards, store.clock, keys.PUSHES)
        self._store = store
        self._hosts = hosts
        self._tasks = tasks
        self._sending: Counter[str] = Counter()
        self._courier: Courier | None = None
        self._hiring = asyncio.Lock()

    async def run(self) -> None:
        await loops.attempt(server_key(self._store))
        try:
            await loops.repeat(self._take_due)
        finally:
            if self._courier:
                await self._courier.close()

    async def _take_due(self) -> None:
        entries = await self.queue.take(BATCH)
        await asyncio.gather(*(loops.attempt(self._consider(entry)) for entry in entries))
        await wait_for_any([self.queue])

    async def _consider(self, entry: str) -> None:
        code, queued = pushes.read_entry(entry)
        # A finished room may have left Redis while news of it waited for the end of quiet hours.
        store = self._store
        if not (room := await store.rooms.find(code) or await store.archive.read(games.find, code)):
            await self.queue.remove(entry)
        elif isinstance(queued, ForGuest):
            await self._queue_for_browsers(room, queued)
            await self.queue.remove(entry)
        else:
            await self._send_if_due(entry, room, queued)

    async def _queue_for_browsers(self, room: Room, queued: ForGuest) -> None:
        store, notice = self._store, queued.notice
        if notice.why == "message" and await across_a_block(store, room, queued.guest):
            return
        if notices.is_worth_telling(notice, room, Guest(queued.guest, "")):
            for name in await store.archive.read(push.ids_of, queued.guest):
                now = store.clock.now()
                await pushes.add(store.shards, room.code, ForBrowser(name, notice), now)
        if notice.why in ("turn", "friend_sat") and notice.mark == room.step:
            await self._remind_before_quiet_hours(room, Guest(queued.guest, ""))

    async def _remind_before_quiet_hours(self, room: Room, guest: Guest) -> None:
        """The room's own reminder might be held until it is too late."""
        store, flag = self._store, clocks.flag_falls(room)
        if (
            not flag
            or not isinstance(room.options.clock, DaysPerMove)
            or not notices.waits_for(room, guest)
        ):
            return
        now, wall = store.clock.now(), wall_time()
        for name in await store.archive.read(push.ids_of, guest.id):
            found = await store.archive.read(push.find, name)
            quiet = found[1].quiet if found else None
            if quiet and (when := quiet.last_call(wall + flag - now)) and when > wall:
                reminder = ForBrowser(name, notices.Notice("deadline", room.step))
                await pushes.add(store.shards, room.code, reminder, now + when - wall)

    async def _send_if_due(self, entry: str, room: Room, queued: ForBrowser) -> None:
        found = await self._store.archive.read(push.find, queued.subscription)
        if not found or not notices.is_worth_telling(queued.notice, room, found[0]):
            return await self.queue.remove(entry)
        guest, to = found
        if not (service := self._hosts.service_of(to.endpoint)):
            log.warning("A notification was dropped: its service is not in --push-hosts here")
            return await self.queue.remove(entry)
        if to.quiet and (left := to.quiet.left_ms(wall_time())):
            return await self.queue.postpone(entry, min(left, QUIET_CHECK_MS))
        if self._sending[service] >= AT_ONCE_PER_SERVICE:
            return await self.queue.postpone(entry, BUSY_MS)
        self._sending[service] += 1
        sending = self._tasks.create_task(loops.attempt(self._send(entry, room, queued, guest, to)))
        sending.add_done_callback(lambda _: self._sending.subtract([service]))
        return None

    async def _send(
        self, entry: str, room: Room, queued: ForBrowser, guest: Guest, to: Subscription
    ) -> None:
        store, notice = self._store, queued.notice
        await self.queue.postpone(entry, LEASE_MS)
        courier = await self._hire_courier()
        theirs, now = await store.directory.of(guest), store.clock.now()
        payload = {
            "why": notice.why,
            "title": notices.title(room, guest).say(to.language),
            "body": notices.body(notice, room, guest, now).say(to.language),
            "language": to.language,
            "room": room.code,
            "url": notices.address(notice, room),
            "badge": sum(notices.waits_for(each, guest) for each in theirs),
        }
        ttl = notices.lifetime_ms(notice, room, now) // 1000
        status, wait = await courier.send(to, msgspec.json.encode(payload), ttl)
        outcome = _outcome(status, queued.failures)
        metrics.PUSHES.labels(outcome).inc()
        if outcome == "gone":
            await store.archive.write(push.drop, guest, queued.subscription)
        elif outcome == "retried":
            pause = min(max(wait, RETRY_SECONDS[queued.failures]), max(RETRY_SECONDS))
            again = replace(queued, failures=queued.failures + 1)
            await pushes.add(store.shards, room.code, again, store.clock.now() + pause * 1000)
        elif outcome == "failed":
            about = {"service": self._hosts.service_of(to.endpoint), "status": status}
            log.warning("A push service did not take a notification", extra=about)
        await self.queue.remove(entry)

    async def _hire_courier(self) -> "Courier":
        async with self._hiring:
            if not self._courier:
                self._courier = await asyncio.to_thread(_courier, await server_key(self._store))
            return self._courier


def _courier(key: push.ServerKey) -> "Courier":
    from dvorik.workers.web_push import Courier

    return Courier(key, PATIENCE_SECONDS)


def _outcome(status: int, failures: int) -> str:
    if 200 <= status < 300:
        return "sent"
    if status in (404, 410):
        return "gone"
    may_pass = status in (0, 429) or status >= 500
    return "retried" if may_pass and failures < len(RETRY_SECONDS) else "failed"
