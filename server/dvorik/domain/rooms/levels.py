"""How well the computer plays in a room, and what the level that adapts learns from a game."""

from dvorik.domain.rooms.room import Room
from dvorik_engines import Level
from dvorik_engines.core.adapting import Skill


def for_a_move(room: Room, seed: int) -> Level:
    return room.skill.level(seed) if room.skill else room.options.level


def strongest(room: Room) -> Level:
    return room.skill.strongest if room.skill else room.options.level


def trial_of_skill(room: Room) -> tuple[tuple[float, ...], int] | None:
    """The scores and the host's seat, if they alone played a whole game against that level."""
    table, people = room.table, [index for index, seat in enumerate(room.seats) if seat.seated]
    if not (room.skill and table and table.result and table.result.scores) or len(people) != 1:
        return None
    guest = room.seats[people[0]].guest
    is_own_game = guest and guest.id == room.host and room.options.position is None
    return (table.result.scores, people[0]) if is_own_game and not table.stood_in else None


def skill_for_next_game(room: Room) -> Skill | None:
    tested = trial_of_skill(room)
    return room.skill.after(*tested) if room.skill and tested else room.skill
