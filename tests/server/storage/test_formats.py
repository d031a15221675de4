"""What a release stored must open in every later one. Samples are added here, never changed."""

import json
from pathlib import Path

import msgspec
import pytest

from dvorik.domain.ratings.standing import RatedGame
from dvorik.domain.rooms.clocks import times_before_move
from dvorik.domain.rooms.events import GameEnded
from dvorik.domain.rooms.record import game_record
from dvorik.storage import codec
from dvorik.storage.redis import keys
from dvorik.storage.redis.work import outbox
from dvorik_engines.coaching.review import Note
from dvorik_engines.formats.records import GameRecord

SAMPLES = sorted(Path(__file__).parent.glob("format-*/*.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_sample_opens_whole(path):
    sample = json.loads(path.read_text())
    record = codec.decode(json.dumps(sample["record"]).encode())
    room = record.room
    assert sample["opens_as"] == {
        "status": room.status,
        "position": room.play and json.loads(json.dumps(room.play.position)),
        "names": [seat.guest and seat.guest.name for seat in room.seats],
        "scores": [seat.score for seat in room.seats],
    }
    rewritten, stored = json.loads(codec.encode(record))["room"], sample["record"]["room"]
    if resigned := stored.get("table", {}).pop("resigned", None):
        assert list(room.table.forfeits) == resigned
    if (day := stored.pop("date", None)) and room.table:
        assert game_record(room).tags["Date"] == day.replace("-", ".")
    assert leaves(rewritten) >= leaves(stored)
    if sample["record"]["format"] == codec.FORMAT:
        assert rewritten == stored


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        return {(path, value)}
    items = value.items() if isinstance(value, dict) else enumerate(value)
    return {leaf for key, item in items for leaf in leaves(item, (*path, key))}


def test_taking_back_a_move_stored_in_format_1_mints_no_time():
    sample = json.loads((SAMPLES[0].parent / "clock-offer-and-absence.json").read_text())
    room = codec.decode(json.dumps(sample["record"]).encode()).room
    assert len(room.table.times_before) == len(room.table.moves) > 0
    assert max(times_before_move(room.table, 0)) <= room.options.clock.seconds * 1000


@pytest.mark.parametrize("kind", [GameRecord, Note, RatedGame], ids=lambda kind: kind.__name__)
def test_saved_games_reviews_and_ratings_open_whole(kind):
    sample = json.loads(Path(__file__).with_name("other-records.json").read_text())[kind.__name__]
    assert json.loads(msgspec.json.encode(msgspec.convert(sample, kind))) == sample


def test_the_present_format_has_samples():
    assert f"format-{codec.FORMAT}" in {path.parent.name for path in SAMPLES}


def test_a_finished_game_that_format_1_left_in_the_outbox_is_still_filed():
    assert outbox.read_entry("K7MQ2X:3") == ("K7MQ2X", GameEnded(3))
    assert outbox.read_entry(outbox.entry("K7MQ2X", GameEnded(3))) == ("K7MQ2X", GameEnded(3))


def test_keys_are_where_they_always_were():
    assert keys.room("K7MQ2X") == "dvorik:{10}:room:K7MQ2X"


@pytest.mark.parametrize(
    ("data", "cause"),
    [(b'{"format": 999, "room": "of the future"}', "newer version"), (b'{"format": 1', "damaged")],
)
async def test_a_record_that_cannot_be_read_is_refused_and_left_intact(
    start_server, redis, clients, data, cause
):
    white, black = await clients.pair(await start_server("--redis", redis.url))
    key = keys.room(white.state["code"])
    await redis.ask("HSET", key, "head", "other", "data", data)

    error = await white.refusal("move", step=0, move="c3-d4")
    assert error["code"] == "unavailable"
    assert cause in error["message"]
    await black.close()
    assert cause in (await black.client.open(white.state["code"])).messages[0]["message"]
    assert await redis.ask("HGET", key, "data") == data
