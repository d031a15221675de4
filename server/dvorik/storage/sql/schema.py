"""The archive's tables. To change one, add a revision to `migrations/versions` as well.

Times are milliseconds since 1970. JSON is kept as bytes, since PostgreSQL's text cannot hold NUL.
"""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    ForeignKeyConstraint,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    text,
)

metadata = MetaData()


def _key_of(name: str, parent: str) -> Column[str]:
    """A part of the primary key. The row goes when its parent does."""
    return Column(name, Text, ForeignKey(parent, ondelete="CASCADE"), primary_key=True)


identity = Table(
    "identity",
    metadata,
    Column("id", Text, primary_key=True),
)
"""One row, by which a Redis knows its archive."""

guests = Table(
    "guests",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("bot", Boolean, nullable=False, server_default=text("false")),
    Column("banned", Boolean, nullable=False, server_default=text("false")),
    Column("link_hash", Text),
    Column("seen", BigInteger, nullable=False),
    Index("guests_by_seen", "seen"),
)

devices = Table(
    "devices",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("token_hash", Text, primary_key=True),
)

push_subscriptions = Table(
    "push_subscriptions",
    metadata,
    Column("id", Text, primary_key=True),
    Column("guest_id", Text, nullable=False),
    Column("token_hash", Text, nullable=False),
    Column("subscription", LargeBinary, nullable=False),
    Column("renewed", BigInteger, nullable=False),
    ForeignKeyConstraint(
        ["guest_id", "token_hash"], ["devices.guest_id", "devices.token_hash"], ondelete="CASCADE"
    ),
    Index("push_subscriptions_by_device", "guest_id", "token_hash"),
)

push_key = Table(
    "push_key",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("private", Text, nullable=False),
    Column("public", Text, nullable=False),
)
"""One row: the key that signs notifications. Browsers accept no other, once they subscribe."""

progress = Table(
    "progress",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("game", Text, primary_key=True),
    Column("item", Text, primary_key=True),
)
"""The lessons and puzzles that are done."""

games = Table(
    "games",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("room", LargeBinary, nullable=False),
    Column("on_show", Boolean, nullable=False, server_default=text("false")),
    Column("opening", Text),
    Column("is_public", Boolean, nullable=False, server_default=text("false")),
    Index("games_in_public", "is_public", "ended"),
    Index("games_by_code", "code", "number"),
    Index("games_by_end", "ended"),
    Index("games_on_show", "on_show", "ended"),
)
"""`room` is the game's room in Redis's format, as it last stood with this game on its table.

A game is `on_show` if it was public, and long enough to be worth watching again. Its `opening` is
for the explorer: see `domain/openings.py`.
"""


def _lists(table: str, *whose: str) -> list[Index]:
    """An index for each choice of filters, which holds the games that pass them in order."""
    choices = {"end": (), "game": ("game",), "outcome": ("outcome",), "both": ("game", "outcome")}
    return [
        Index(f"{table}_by_{name}", *whose, *filters, "ended", "game_id")
        for name, filters in choices.items()
    ]


players = Table(
    "players",
    metadata,
    _key_of("game_id", "games.id"),
    _key_of("guest_id", "guests.id"),
    Column("game", Text, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("outcome", Text),
    Column("rating_change", Integer),
    *_lists("players", "guest_id"),
)
"""`outcome` is null for a game that made way for another unfinished, which no list shows."""

meetings = Table(
    "meetings",
    metadata,
    _key_of("game_id", "games.id"),
    _key_of("guest_id", "guests.id"),
    Column("opponent", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("ended", BigInteger, nullable=False),
    Column("outcome", Text, nullable=False),
    *_lists("meetings", "guest_id", "opponent"),
)
"""Each guest in a game with each other seat: a guest's id, or `computer`."""

ties = Table(
    "ties",
    metadata,
    _key_of("guest_id", "guests.id"),
    _key_of("other_id", "guests.id"),
    Column("tie", Text, nullable=False),
    Index("ties_by_other", "other_id", "tie"),
)
"""What another is to a guest: `known`, which is always mutual; `offered`; or `blocked`."""

opponents = Table(
    "opponents",
    metadata,
    _key_of("guest_id", "guests.id"),
    _key_of("opponent", "guests.id"),
    Column("ended", BigInteger, nullable=False),
    Index("opponents_by_end", "guest_id", "ended"),
    Index("opponents_by_opponent", "opponent"),
)
"""Two people who have met, and when their latest game ended."""

chat_lines = Table(
    "chat_lines",
    metadata,
    _key_of("game_id", "games.id"),
    _key_of("guest_id", "guests.id"),
    Column("n", Integer, primary_key=True, autoincrement=False),
    Column("text", LargeBinary, nullable=False),
    Column("at", BigInteger, nullable=False),
    Index("chat_lines_by_guest", "guest_id"),
)
"""What the players typed to each other. `n` counts through all of a room's games."""

ratings = Table(
    "ratings",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("game", Text, primary_key=True),
    Column("standing", LargeBinary, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("settled_until", BigInteger),
    Index(
        "leaders",
        "game",
        "rating",
        sqlite_where=text("settled_until IS NOT NULL"),
        postgresql_where=text("settled_until IS NOT NULL"),
    ),
)

tallies = Table(
    "tallies",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("game", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("mine", BigInteger, nullable=False),
    Column("theirs", BigInteger, nullable=False),
)
"""Totals of what a game counts in its dice. Like a rating, they outlive games that expire."""

rated_games = Table(
    "rated_games",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("name", Text, primary_key=True),
    Column("result", LargeBinary, nullable=False),
)
"""Every result that has been counted. It outlives its game, if the host lets games expire."""

reviews = Table(
    "reviews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("record", LargeBinary, nullable=False),
    Column("of_room", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("asked", BigInteger, nullable=False),
    Index("reviews_by_asked", "asked"),
)

review_keepers = Table(
    "review_keepers",
    metadata,
    _key_of("review_id", "reviews.id"),
    _key_of("guest_id", "guests.id"),
    Index("review_keepers_by_guest", "guest_id"),
)
"""The guests who sent a review's record."""

notes = Table(
    "notes",
    metadata,
    _key_of("review_id", "reviews.id"),
    Column("ply", Integer, primary_key=True, autoincrement=False),
    Column("note", LargeBinary, nullable=False),
)

reviewed = Table(
    "reviewed",
    metadata,
    _key_of("guest_id", "guests.id"),
    _key_of("review_id", "reviews.id"),
    Column("game", Text, nullable=False),
    Column("seat", Integer, nullable=False),
    Column("played", BigInteger, nullable=False),
    Column("form", LargeBinary),
    Index("reviewed_by_review", "review_id"),
)
"""The guests who played in a review's game. `form` is null until their mistakes are gathered."""

mistakes = Table(
    "mistakes",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("id", Text, primary_key=True),
    Column("game", Text, nullable=False),
    Column("mistake", LargeBinary, nullable=False),
    Column("misses", Integer, nullable=False),
    Column("due", BigInteger),
)
"""`due` is null once it has been put right."""

puzzle_tries = Table(
    "puzzle_tries",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("game", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
)

strengths = Table(
    "strengths",
    metadata,
    _key_of("guest_id", "guests.id"),
    Column("game", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("strength", LargeBinary, nullable=False),
)
"""A guest's rating in `puzzles`, and their skill against the `adaptive` level."""

studies = Table(
    "studies",
    metadata,
    Column("code", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("owner", Text, ForeignKey("guests.id", ondelete="CASCADE"), nullable=False),
    Column("key", Text, nullable=False),
    Column("changed", BigInteger, nullable=False),
    Index("studies_by_owner", "owner"),
)
"""Its code lets anyone read it, and its `key` makes them an editor."""

study_editors = Table(
    "study_editors",
    metadata,
    _key_of("study", "studies.code"),
    _key_of("guest_id", "guests.id"),
    Index("study_editors_by_guest", "guest_id"),
)

chapters = Table(
    "chapters",
    metadata,
    _key_of("study", "studies.code"),
    Column("id", Text, primary_key=True),
    Column("place", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("size", Integer, nullable=False),
    Column("chapter", LargeBinary, nullable=False),
)

clubs = Table(
    "clubs",
    metadata,
    Column("code", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("invitation", Text, nullable=False),
)
"""`invitation` is the key in its link, which organisers must be able to show again."""

members = Table(
    "members",
    metadata,
    _key_of("club", "clubs.code"),
    _key_of("guest_id", "guests.id"),
    Column("organiser", Boolean, nullable=False),
    Column("carded", Boolean, nullable=False),
    Index("members_by_guest", "guest_id"),
)
"""One who is `carded` was made by the club, whose organisers may give them a new card."""

assignments = Table(
    "assignments",
    metadata,
    _key_of("club", "clubs.code"),
    Column("game", Text, primary_key=True),
    Column("item", Text, primary_key=True),
    Column("set_at", BigInteger, nullable=False),
)
"""The lessons and puzzles that a club's members are to do."""

tournaments = Table(
    "tournaments",
    metadata,
    Column("code", Text, primary_key=True),
    Column("club", Text, ForeignKey("clubs.code", ondelete="CASCADE")),
    Column("maker", Text, ForeignKey("guests.id", ondelete="SET NULL")),
    Column("created", BigInteger, nullable=False),
    Column("status", Text, nullable=False),
    Column("terms", LargeBinary, nullable=False),
    Column("tournament", LargeBinary, nullable=False),
    Index("tournaments_by_club", "club", "created"),
    Index("tournaments_by_maker", "maker"),
    Index("tournaments_by_status", "status"),
)
"""`tournament` is the whole of it but for who its entrants are. Lists read `terms` alone."""

entrants = Table(
    "entrants",
    metadata,
    _key_of("tournament", "tournaments.code"),
    _key_of("guest_id", "guests.id"),
    Column("number", Integer, nullable=False),
    Index("entrants_by_guest", "guest_id"),
)
