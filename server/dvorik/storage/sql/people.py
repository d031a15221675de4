"""A guest's people and latest opponents, with what their games together say of them."""

from collections.abc import Collection

import sqlalchemy as sa

from dvorik.domain.guests import Guest
from dvorik.storage.sql.guests import GUEST
from dvorik.storage.sql.schema import guests, meetings, opponents, players, ties

Scores = dict[str, tuple[float, float]]
"""By game: the guest's points, and the other's."""

_POINTS = {("won", "lost"): (1, 0), ("lost", "won"): (0, 1), ("drawn", "drawn"): (0.5, 0.5)}
"""By the two outcomes. At a larger table other pairs occur, in which neither beat the other."""


def known(connection: sa.Connection, guest: Guest, most: int | None) -> list[Guest]:
    """The latest opponent first."""
    together = sa.and_(opponents.c.guest_id == guest.id, opponents.c.opponent == guests.c.id)
    query = (
        sa.select(*GUEST)
        .join_from(ties, guests, guests.c.id == ties.c.other_id)
        .outerjoin(opponents, together)
        .where(ties.c.guest_id == guest.id, ties.c.tie == "known")
        .order_by(opponents.c.ended.desc().nulls_last(), guests.c.id)
    )
    return [Guest(*row) for row in connection.execute(query.limit(most))]


def strangers(connection: sa.Connection, guest: Guest, most: int) -> list[Guest]:
    """Opponents who are neither known nor blocked: those who have offered, then the latest."""
    mine = (ties.c.guest_id == guest.id, ties.c.other_id == guests.c.id)
    theirs = (ties.c.guest_id == guests.c.id, ties.c.other_id == guest.id)
    has_offered = sa.exists().where(*theirs, ties.c.tie == "offered")
    query = (
        sa.select(*GUEST)
        .join_from(opponents, guests, guests.c.id == opponents.c.opponent)
        .where(opponents.c.guest_id == guest.id, ~sa.exists().where(*mine, ties.c.tie != "offered"))
        .order_by(has_offered.desc(), opponents.c.ended.desc())
    )
    return [Guest(*row) for row in connection.execute(query.limit(most))]


def have_met(connection: sa.Connection, guest: Guest, other_id: str) -> bool:
    together = (opponents.c.guest_id == guest.id, opponents.c.opponent == other_id)
    return bool(connection.scalar(sa.select(sa.exists().where(*together))))


def scores(connection: sa.Connection, guest: Guest, ids: Collection[str]) -> dict[str, Scores]:
    """Against each of these guests."""
    theirs = (players.c.game_id == meetings.c.game_id, players.c.guest_id == meetings.c.opponent)
    kind = (meetings.c.opponent, meetings.c.game, meetings.c.outcome, players.c.outcome)
    query = (
        sa.select(*kind, sa.func.count())
        .join_from(meetings, players, sa.and_(*theirs))
        .where(meetings.c.guest_id == guest.id, meetings.c.opponent.in_(ids))
        .where(meetings.c.outcome != "called_off")
        .group_by(*kind)
    )
    found: dict[str, Scores] = {other_id: {} for other_id in ids}
    for other_id, game, my_outcome, their_outcome, count in connection.execute(query):
        won, lost = _POINTS.get((my_outcome, their_outcome), (0, 0))
        my_points, their_points = found[other_id].get(game, (0, 0))
        found[other_id][game] = (my_points + won * count, their_points + lost * count)
    return found
