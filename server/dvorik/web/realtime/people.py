"""A guest's people, as a topic."""

from dvorik.services import people
from dvorik.web.realtime.topics import Reading, Topic


async def _read(reading: Reading) -> people.People:
    return await people.mine(reading.backend.store, reading.guest, reading.online)


PEOPLE = Topic(people.TOPIC, _read)
