"""A deleted guest's name and a revoked token stay gone, whatever was going on at the time."""

import pytest
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.rooms.leaving import guests_of
from dvorik.domain.rooms.room import Knocker, Table
from dvorik.domain.rooms.seating import open_room
from dvorik.domain.rooms.wanted import NewRoom, options_for
from dvorik.node.stores import opened
from dvorik.services import personal_data, retirement, sign_in
from dvorik.services.filing import file_and_rate
from dvorik.settings import StorageSettings
from dvorik.storage.lifetimes import Lifetimes
from dvorik.storage.sql import games, guests
from dvorik_engines.formats.records import Result

ANNA, BORIS, VERA = Guest("a" * 16, "Anna"), Guest("b" * 16, "Boris"), Guest("c" * 16, "Vera")
TOKEN = sign_in.new_secret(ANNA)


def finished(first, second, ended=1):
    options = options_for(NewRoom("shashki"))
    room = open_room("ABCDEF", options, [first, second], bytes(32), 0, None)
    result = Result(scores=(1, 0), reason="resignation")
    return replace(room, table=Table(str(ended), 0, (), 0, 0, result=result, ended=ended))


@pytest.fixture
async def store(redis, database):
    async with opened(StorageSettings(database=database), redis.url, Lifetimes()) as store:
        await store.clock.beat(None)
        for guest in (ANNA, BORIS, VERA):
            await store.archive.write(guests.create, guest, sign_in.hash_of(TOKEN), 0)
        yield store


async def test_one_who_only_knocked_is_not_filed_with_the_game(store):
    room = replace(finished(ANNA, BORIS), knockers=(Knocker(VERA, "node"),))
    await store.archive.write(file_and_rate, room, 0)
    assert (await store.archive.read(games.find, room.code)).knockers == ()


async def test_a_room_that_retires_during_a_deletion_does_not_bring_the_name_back(store):
    await store.archive.write(file_and_rate, room := finished(ANNA, BORIS), 0)
    await store.archive.write(games.remove_guest, ANNA, 1)
    await store.archive.write(games.update, room)
    assert guests_of(await store.archive.read(games.find, room.code)) == [BORIS]


async def test_nor_does_a_room_that_is_revived_during_one(store):
    await store.archive.write(file_and_rate, room := finished(ANNA, BORIS), 0)
    create = store.rooms.create

    async def create_too_late(*revived):
        await personal_data.delete(store, ANNA)
        return await create(*revived)

    store.rooms.create = create_too_late
    assert guests_of(await retirement.load(store, room.code)) == [BORIS]


async def test_a_revoked_token_is_refused_even_if_its_node_goes_no_further(store):
    assert await sign_in.identify(store, TOKEN) == ANNA
    async with sign_in.changing(store, ANNA):
        assert await sign_in.identify(store, TOKEN) == ANNA
        await store.archive.write(guests.revoke_link, ANNA, "another device's")
        assert await sign_in.identify(store, TOKEN) is None


async def test_an_opponent_is_listed_by_their_latest_game_and_goes_when_that_expires(store):
    for opponent, ended in ((BORIS, 30), (VERA, 20), (BORIS, 10)):
        await store.archive.write(file_and_rate, finished(ANNA, opponent, ended), 0)
    assert await store.archive.read(games.opponents_of, ANNA, 9) == [BORIS, VERA]
    await store.archive.write(games.delete_ended_before, 25, 9)
    assert await store.archive.read(games.opponents_of, ANNA, 9) == [BORIS]
