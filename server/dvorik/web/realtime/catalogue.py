"""Every topic, besides a room and a seek."""

from dvorik.web.realtime import people, room_lists, seeking
from dvorik.web.realtime.topics import Topic

TOPICS: list[Topic] = [
    people.PEOPLE,
    room_lists.OWN_ROOMS,
    room_lists.PUBLIC_ROOMS,
    seeking.WAITING,
]
