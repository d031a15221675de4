from dvorik.domain.rooms import commands as c
from tests.support.rooms import ANNA, BORIS, VERA, Parlour


def test_a_game_starts_only_when_the_reserved_seat_is_sat_in_too():
    parlour = Parlour(seat=1)
    assert parlour.act(BORIS, c.Sit()).status == "waiting"
    assert parlour.refusal(VERA, c.Sit()).code == "room_full"
    room = parlour.act(ANNA, c.Sit())
    assert (room.status, room.seat_of(ANNA), room.seat_of(BORIS)) == ("playing", 1, 0)


def test_sitting_twice_changes_nothing():
    parlour = Parlour.with_friends()
    before = parlour.room
    assert parlour.act(ANNA, c.Sit("other entropy")) is before


def test_the_computer_sits_down_when_the_countdown_ends():
    parlour = Parlour(fill_after=120)
    parlour.wait(500)
    parlour.act(ANNA, c.Sit())
    parlour.wait(119.9)
    assert parlour.room.status == "waiting"
    parlour.wait(0.1)
    assert parlour.room.status == "playing"
    assert parlour.room.seats[1].computer


def test_the_countdown_stands_still_while_the_host_is_away():
    parlour = Parlour(fill_after=120)
    parlour.act(ANNA, c.Sit())
    parlour.wait(100)
    parlour.leave(ANNA)
    parlour.wait(3600)
    parlour.come_back(ANNA)
    assert parlour.room.countdown.remaining(parlour.now) == 20_000
    parlour.wait(20)
    assert parlour.room.status == "playing"


def test_a_guest_is_online_while_any_node_has_them():
    parlour = Parlour.with_friends()
    parlour.obey(c.Presence("other", {ANNA.id: ANNA}))
    parlour.leave(ANNA)
    assert parlour.room.seats[0].nodes == ("other",)


def test_the_host_may_keep_waiting_or_call_the_computer():
    parlour = Parlour(fill_after=120)
    parlour.act(ANNA, c.Sit())
    parlour.act(ANNA, c.KeepWaiting())
    parlour.wait(3600)
    assert parlour.room.status == "waiting"
    assert parlour.act(ANNA, c.Fill()).status == "playing"


def test_only_the_host_calls_the_computer():
    parlour = Parlour("durak", seats=3)
    parlour.act(BORIS, c.Sit())
    assert parlour.refusal(BORIS, c.Fill()).code == "not_allowed"


def test_a_late_friend_replaces_the_computer_and_the_game_starts_afresh():
    parlour = Parlour.with_computer(seat=1)
    seen_step = parlour.move().step
    room = parlour.act(BORIS, c.Sit("boris"))
    assert (room.status, room.seat_of(BORIS), room.table.moves) == ("playing", 0, ())
    assert room.table.entropy == ("boris", "")
    assert room.step > seen_step


def test_a_friend_too_late_knocks_and_is_admitted_to_a_new_game():
    parlour = Parlour.with_computer()
    parlour.move()
    assert parlour.refusal(BORIS, c.Sit()).code == "room_full"
    parlour.act(BORIS, c.Knock())
    assert parlour.act(ANNA, c.Admit(BORIS.id)).status == "waiting"
    assert parlour.refusal(VERA, c.Sit()).code == "room_full"
    parlour.act(ANNA, c.Sit())
    room = parlour.act(BORIS, c.Sit())
    assert (room.status, room.number, room.knockers) == ("playing", 2, ())


def test_a_knock_leaves_with_its_guest():
    parlour = Parlour.with_computer()
    parlour.move()
    parlour.act(BORIS, c.Knock())
    parlour.leave(BORIS)
    assert parlour.refusal(ANNA, c.Admit(BORIS.id)).code == "not_allowed"


def test_a_listed_game_against_the_computer_cannot_be_taken_over():
    assert Parlour.with_computer(public=True).refusal(BORIS, c.Sit()).code == "room_full"


def test_one_who_knocks_and_then_sits_cannot_be_admitted_to_a_second_seat():
    parlour = Parlour.with_computer("durak", seats=3)
    parlour.act(BORIS, c.Knock())
    parlour.act(BORIS, c.Sit())
    parlour.act(ANNA, c.Resign())
    assert parlour.refusal(ANNA, c.Admit(BORIS.id)).code == "not_allowed"


def test_a_dismissed_friend_is_told_may_still_be_admitted_and_is_announced_again_at_the_end():
    parlour = Parlour.with_computer()
    parlour.move()
    parlour.act(BORIS, c.Knock())
    assert parlour.act(ANNA, c.Dismiss(BORIS.id)).knockers[0].dismissed
    assert not parlour.act(ANNA, c.Resign()).knockers[0].dismissed
    parlour.act(ANNA, c.Dismiss(BORIS.id))
    assert parlour.act(ANNA, c.Admit(BORIS.id)).place_of(BORIS) == 1


def test_cancelling_frees_a_friends_seat_and_closes_a_hosts_room():
    parlour = Parlour("durak", seats=3, fill_after=60)
    for guest in (ANNA, BORIS):
        parlour.act(guest, c.Sit())
    assert parlour.act(BORIS, c.Cancel()).people == 1
    assert parlour.act(ANNA, c.Cancel()).place_of(ANNA) is None
    parlour.wait(100)
    assert parlour.refusal(BORIS, c.Sit()).code == "no_such_room"
