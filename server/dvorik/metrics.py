"""What a process counts, for Prometheus. No label ever holds anything that a client chose."""

from prometheus_client import Counter, Gauge, Histogram

REDIS_UP = Gauge("dvorik_redis_up", "1 while Redis can be written, and its channels used")
DATABASE_UP = Gauge("dvorik_database_up", "1 while the archive can be read and written")
REDIS_SECONDS = Histogram(
    "dvorik_redis_pipeline_seconds",
    "Round trips to Redis",
    buckets=(0.0005, 0.002, 0.01, 0.05, 0.25, 1),
)
COMMITS = Counter("dvorik_commits", "Changes to rooms that this process has stored")
CONFLICTS = Counter("dvorik_conflicts", "Commits that found the room changed, and were redone")
REFUSALS = Counter("dvorik_refusals", "Requests and messages turned down", ["code"])
SOCKETS = Gauge("dvorik_sockets", "Open sockets")
ROOMS = Gauge("dvorik_rooms", "Rooms with a socket open on this process")
TURN_WAIT_SECONDS = Histogram(
    "dvorik_turn_wait_seconds",
    "How long computer turns waited for a thinker: the backlog",
    buckets=(0.01, 0.1, 0.5, 1, 3, 10),
)
PUSHES = Counter("dvorik_pushes", "Tries at handing over a notification", ["outcome"])
