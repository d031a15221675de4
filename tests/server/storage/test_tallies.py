"""A guest's totals of the dice follow their games into the archive."""

import json
import random
from pathlib import Path

import pytest
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.room import Table
from dvorik.domain.rooms.seating import open_room
from dvorik.domain.rooms.wanted import NewRoom, options_for
from dvorik.storage import codec
from dvorik.storage.sql import games, guests, tallies
from dvorik.storage.sql.database import Database
from dvorik_engines.formats.records import Result

ANNA, BORIS = Guest("a" * 16, "Anna"), Guest("b" * 16, "Boris")


def played(number, *players):
    """A finished room, and each seat's dice as the game showed them."""
    room = open_room("ABCDEF", options_for(NewRoom("nardy")), list(players), bytes(32), 0, None)
    room, table = replace(room, number=number), Table(str(number), 0, (), 0, 0)
    play, movers, rolls = room.replay(table), "", ([], [])
    for _ in range(21):
        movers += str(play.turn)
        rolls[play.turn].append(play.state.dice)
        play = play.after(random.Random(1).choice(play.legal))
    result = Result(scores=(1, 0), reason="resignation")
    return replace(
        room, table=replace(table, moves=play.moves, movers=movers, result=result)
    ), rolls


@pytest.fixture
def connection(database, tmp_path):
    archive = Database.from_settings(database, tmp_path)
    archive.upgrade()
    with archive.writing() as connection:
        for guest in (ANNA, BORIS):
            guests.create(connection, guest, guest.id, 0)
        yield connection
    archive.close()


def test_each_game_counts_once_and_the_totals_go_with_their_guest(connection):
    (first, one), (second, two) = played(1, ANNA, BORIS), played(2, BORIS, ANNA)
    for room in (first, second, first):
        games.file(connection, room, 1)
    hers, his = first.game.tally(one[0] + two[1]), first.game.tally(one[1] + two[0])
    assert hers != his
    assert tallies.of(connection, ANNA) == {"nardy": (hers, his)}

    guests.delete(connection, ANNA)
    assert tallies.of(connection, ANNA) == {}
    assert tallies.of(connection, BORIS) == {"nardy": (his, hers)}


def test_a_game_from_release_1_counts_too(connection):
    sample = json.loads(
        (Path(__file__).parent / "format-1/nardy-rematch-finished.json").read_text()
    )
    stored = json.dumps(sample["record"]).encode()
    anna = Guest("anna", "Anna")
    guests.create(connection, anna, "token", 0)
    games.file(connection, games.lock_players(connection, codec.read(stored).room), 1)
    play = codec.decode(stored).room.play
    hers = [each.state.dice for each in play.history() if each.turn == 0]
    assert tallies.of(connection, anna)["nardy"][0] == play.game.tally(hers)
