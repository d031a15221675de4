"""Every topic, besides a room and a guest's notices."""

from dvorik.web.realtime import room_lists
from dvorik.web.realtime.topics import Topic

TOPICS: list[Topic] = [
    room_lists.OWN_ROOMS,
    room_lists.PUBLIC_ROOMS,
]
