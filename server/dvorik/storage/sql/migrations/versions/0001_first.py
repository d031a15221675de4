"""The first tables."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "clubs",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("invitation", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.Column("ended", sa.BigInteger(), nullable=False),
        sa.Column("room", sa.LargeBinary(), nullable=False),
        sa.Column("on_show", sa.Boolean(), server_default=sa.text("false"), nullable=False),
        sa.Column("opening", sa.Text(), nullable=True),
        sa.Column("is_public", sa.Boolean(), server_default=sa.text("false"), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("games_by_code", "games", ["code", "number"], unique=False)
    op.create_index("games_by_end", "games", ["ended"], unique=False)
    op.create_index("games_in_public", "games", ["is_public", "ended"], unique=False)
    op.create_index("games_on_show", "games", ["on_show", "ended"], unique=False)
    op.create_table(
        "guests",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("bot", sa.Boolean(), server_default=sa.text("false"), nullable=False),
        sa.Column("banned", sa.Boolean(), server_default=sa.text("false"), nullable=False),
        sa.Column("link_hash", sa.Text(), nullable=True),
        sa.Column("seen", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("guests_by_seen", "guests", ["seen"], unique=False)
    op.create_table(
        "identity", sa.Column("id", sa.Text(), nullable=False), sa.PrimaryKeyConstraint("id")
    )
    op.create_table(
        "push_key",
        sa.Column("id", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("private", sa.Text(), nullable=False),
        sa.Column("public", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_table(
        "reviews",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("record", sa.LargeBinary(), nullable=False),
        sa.Column("of_room", sa.Boolean(), nullable=False),
        sa.Column("finished", sa.Boolean(), nullable=False),
        sa.Column("asked", sa.BigInteger(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index("reviews_by_asked", "reviews", ["asked"], unique=False)
    op.create_table(
        "assignments",
        sa.Column("club", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("item", sa.Text(), nullable=False),
        sa.Column("set_at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["club"], ["clubs.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("club", "game", "item"),
    )
    op.create_table(
        "chat_lines",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("n", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("text", sa.LargeBinary(), nullable=False),
        sa.Column("at", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "guest_id", "n"),
    )
    op.create_index("chat_lines_by_guest", "chat_lines", ["guest_id"], unique=False)
    op.create_table(
        "devices",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "token_hash"),
    )
    op.create_table(
        "meetings",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("opponent", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("ended", sa.BigInteger(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "guest_id", "opponent"),
    )
    op.create_index(
        "meetings_by_both",
        "meetings",
        ["guest_id", "opponent", "game", "outcome", "ended", "game_id"],
        unique=False,
    )
    op.create_index(
        "meetings_by_end", "meetings", ["guest_id", "opponent", "ended", "game_id"], unique=False
    )
    op.create_index(
        "meetings_by_game",
        "meetings",
        ["guest_id", "opponent", "game", "ended", "game_id"],
        unique=False,
    )
    op.create_index(
        "meetings_by_outcome",
        "meetings",
        ["guest_id", "opponent", "outcome", "ended", "game_id"],
        unique=False,
    )
    op.create_table(
        "members",
        sa.Column("club", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("organiser", sa.Boolean(), nullable=False),
        sa.Column("carded", sa.Boolean(), nullable=False),
        sa.ForeignKeyConstraint(["club"], ["clubs.code"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("club", "guest_id"),
    )
    op.create_index("members_by_guest", "members", ["guest_id"], unique=False)
    op.create_table(
        "mistakes",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("mistake", sa.LargeBinary(), nullable=False),
        sa.Column("misses", sa.Integer(), nullable=False),
        sa.Column("due", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "id"),
    )
    op.create_table(
        "notes",
        sa.Column("review_id", sa.Text(), nullable=False),
        sa.Column("ply", sa.Integer(), autoincrement=False, nullable=False),
        sa.Column("note", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["review_id"], ["reviews.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("review_id", "ply"),
    )
    op.create_table(
        "opponents",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("opponent", sa.Text(), nullable=False),
        sa.Column("ended", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["opponent"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "opponent"),
    )
    op.create_index("opponents_by_end", "opponents", ["guest_id", "ended"], unique=False)
    op.create_index("opponents_by_opponent", "opponents", ["opponent"], unique=False)
    op.create_table(
        "players",
        sa.Column("game_id", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("ended", sa.BigInteger(), nullable=False),
        sa.Column("outcome", sa.Text(), nullable=True),
        sa.Column("rating_change", sa.Integer(), nullable=True),
        sa.ForeignKeyConstraint(["game_id"], ["games.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("game_id", "guest_id"),
    )
    op.create_index(
        "players_by_both",
        "players",
        ["guest_id", "game", "outcome", "ended", "game_id"],
        unique=False,
    )
    op.create_index("players_by_end", "players", ["guest_id", "ended", "game_id"], unique=False)
    op.create_index(
        "players_by_game", "players", ["guest_id", "game", "ended", "game_id"], unique=False
    )
    op.create_index(
        "players_by_outcome", "players", ["guest_id", "outcome", "ended", "game_id"], unique=False
    )
    op.create_table(
        "progress",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("item", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "game", "item"),
    )
    op.create_table(
        "puzzle_tries",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("puzzle", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "game", "puzzle"),
    )
    op.create_table(
        "rated_games",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("result", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "name"),
    )
    op.create_table(
        "ratings",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("standing", sa.LargeBinary(), nullable=False),
        sa.Column("rating", sa.Integer(), nullable=False),
        sa.Column("settled_until", sa.BigInteger(), nullable=True),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "game"),
    )
    op.create_index(
        "leaders",
        "ratings",
        ["game", "rating"],
        unique=False,
        sqlite_where=sa.text("settled_until IS NOT NULL"),
        postgresql_where=sa.text("settled_until IS NOT NULL"),
    )
    op.create_table(
        "review_keepers",
        sa.Column("review_id", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["review_id"], ["reviews.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("review_id", "guest_id"),
    )
    op.create_index("review_keepers_by_guest", "review_keepers", ["guest_id"], unique=False)
    op.create_table(
        "reviewed",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("review_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer(), nullable=False),
        sa.Column("played", sa.BigInteger(), nullable=False),
        sa.Column("form", sa.LargeBinary(), nullable=True),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["review_id"], ["reviews.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "review_id"),
    )
    op.create_index("reviewed_by_review", "reviewed", ["review_id"], unique=False)
    op.create_table(
        "strengths",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("strength", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "game", "kind"),
    )
    op.create_table(
        "studies",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("owner", sa.Text(), nullable=False),
        sa.Column("key", sa.Text(), nullable=False),
        sa.Column("changed", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["owner"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("studies_by_owner", "studies", ["owner"], unique=False)
    op.create_table(
        "tallies",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("mine", sa.BigInteger(), nullable=False),
        sa.Column("theirs", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "game", "name"),
    )
    op.create_table(
        "ties",
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("other_id", sa.Text(), nullable=False),
        sa.Column("tie", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["other_id"], ["guests.id"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("guest_id", "other_id"),
    )
    op.create_index("ties_by_other", "ties", ["other_id", "tie"], unique=False)
    op.create_table(
        "tournaments",
        sa.Column("code", sa.Text(), nullable=False),
        sa.Column("club", sa.Text(), nullable=True),
        sa.Column("maker", sa.Text(), nullable=True),
        sa.Column("created", sa.BigInteger(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("terms", sa.LargeBinary(), nullable=False),
        sa.Column("tournament", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["club"], ["clubs.code"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["maker"], ["guests.id"], ondelete="SET NULL"),
        sa.PrimaryKeyConstraint("code"),
    )
    op.create_index("tournaments_by_club", "tournaments", ["club", "created"], unique=False)
    op.create_index("tournaments_by_maker", "tournaments", ["maker"], unique=False)
    op.create_index("tournaments_by_status", "tournaments", ["status"], unique=False)
    op.create_table(
        "chapters",
        sa.Column("study", sa.Text(), nullable=False),
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("place", sa.Integer(), nullable=False),
        sa.Column("version", sa.Integer(), nullable=False),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("game", sa.Text(), nullable=False),
        sa.Column("size", sa.Integer(), nullable=False),
        sa.Column("chapter", sa.LargeBinary(), nullable=False),
        sa.ForeignKeyConstraint(["study"], ["studies.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("study", "id"),
    )
    op.create_table(
        "entrants",
        sa.Column("tournament", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["tournament"], ["tournaments.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("tournament", "guest_id"),
    )
    op.create_index("entrants_by_guest", "entrants", ["guest_id"], unique=False)
    op.create_table(
        "push_subscriptions",
        sa.Column("id", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.Column("token_hash", sa.Text(), nullable=False),
        sa.Column("subscription", sa.LargeBinary(), nullable=False),
        sa.Column("renewed", sa.BigInteger(), nullable=False),
        sa.ForeignKeyConstraint(
            ["guest_id", "token_hash"],
            ["devices.guest_id", "devices.token_hash"],
            ondelete="CASCADE",
        ),
        sa.PrimaryKeyConstraint("id"),
    )
    op.create_index(
        "push_subscriptions_by_device",
        "push_subscriptions",
        ["guest_id", "token_hash"],
        unique=False,
    )
    op.create_table(
        "study_editors",
        sa.Column("study", sa.Text(), nullable=False),
        sa.Column("guest_id", sa.Text(), nullable=False),
        sa.ForeignKeyConstraint(["guest_id"], ["guests.id"], ondelete="CASCADE"),
        sa.ForeignKeyConstraint(["study"], ["studies.code"], ondelete="CASCADE"),
        sa.PrimaryKeyConstraint("study", "guest_id"),
    )
    op.create_index("study_editors_by_guest", "study_editors", ["guest_id"], unique=False)
