"""Every topic, besides a room and a seek."""

from dvorik.web.realtime import gatherings, people, room_lists, seeking, studying, watching
from dvorik.web.realtime.topics import Topic

TOPICS: list[Topic] = [
    gatherings.CLUB,
    gatherings.HOMEWORK,
    gatherings.TOURNAMENT,
    people.PEOPLE,
    room_lists.OWN_ROOMS,
    room_lists.PUBLIC_ROOMS,
    seeking.WAITING,
    studying.STUDY,
    watching.CLUB_BOARDS,
    watching.FEATURED,
    watching.ROUND_BOARDS,
]
