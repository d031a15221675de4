"""Pairings, results and standings, with whole tournaments played at random."""

import csv
import io
from collections import Counter
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from dvorik.domain.guests import Guest
from dvorik.domain.refusal import RefusalError
from dvorik.domain.tournaments import entries, progress, round_robin
from dvorik.domain.tournaments.progress import Report
from dvorik.domain.tournaments.report import crosstable_csv, report
from dvorik.domain.tournaments.standings import standings
from dvorik.domain.tournaments.tournament import Tournament
from dvorik.domain.tournaments.wanted import NewTournament, terms_for
from dvorik_engines import Level

WIN, LOSS, DRAW = (1, 0), (0, 1), (0.5, 0.5)


def guest(number):
    return Guest(f"{number:016x}", f"Player {number}")


def entered(system, people, **options):
    terms = terms_for(NewTournament("Sunday", "shashki", system, **options), "CODE")
    tournament = Tournament("CODE", terms, created=0)
    for each in people if isinstance(people, list) else map(guest, range(people)):
        tournament = entries.enter(tournament, each)
    return tournament


def started(system, people, **options):
    return progress.start(entered(system, people, **options), {}, 0)


def paired(tournament, apart=()):
    return progress.begin_round(tournament, progress.next_round(tournament, apart))


def played(tournament, result, walkover=False):
    """Every open game of the round gets `result(players)`, or stays open if that is None."""
    for place, pairing in tournament.undecided:
        tournament = tournament.with_pairing(place, replace(pairing, room=str(place)))
    reports = {p.room: Report(result(p.players), walkover) for _, p in tournament.undecided}
    return progress.take_in(tournament, reports, 0)


def run(tournament, result, between=lambda tournament: tournament):
    while tournament.status == "playing":
        tournament = paired(between(tournament))
        tournament = played(tournament, result)
        while tournament.undecided:
            tournament = played(tournament, result)
    return tournament


def at_random(rng):
    return lambda _: rng.choice((WIN, LOSS, DRAW))


def higher_seed_wins(players):
    return WIN if players[0] < players[1] else LOSS


def meetings(tournament):
    return Counter(frozenset(p.players) for p in tournament.pairings() if len(p.players) == 2)


def colours_of(tournament):
    return [
        "".join("wb"[p.players.index(number)] for p in history if len(p.players) == 2)
        for number, history in enumerate(tournament.histories())
    ]


@pytest.mark.parametrize("count", [*range(2, 18), 23, 32, 51, 100, 200])
def test_a_swiss_repeats_no_pairing_and_no_bye_as_players_come_and_go(count):
    for seed in range(max(1, 60 // count)):
        rng, expected = Random(f"{count} {seed}"), []

        def come_and_go(tournament, rng=rng, expected=expected):
            for number in tournament.active:
                if rng.random() < 0.04:
                    tournament = entries.withdraw(tournament, tournament.entrants[number].guest.id)
            if rng.random() < 0.2:
                tournament = entries.enter(tournament, guest(len(tournament.entrants)))
            expected.append(tournament.active)
            return tournament

        tournament = run(started("swiss", count), at_random(rng), come_and_go)

        assert set(meetings(tournament).values()) <= {1}
        byes = [p for p in tournament.pairings() if len(p.players) == 1]
        assert len({p.players for p in byes}) == len(byes)
        assert all(p.scores == (1,) for p in byes)
        for pairings, active in zip(tournament.rounds, expected, strict=False):
            assert sorted(n for p in pairings for n in p.players) == active
        if count >= 10:
            assert len(tournament.rounds) >= count.bit_length()
            for colours in colours_of(tournament):
                assert abs(colours.count("w") - colours.count("b")) <= 2
                assert "www" not in colours
                assert "bbb" not in colours


@pytest.mark.parametrize(("count", "rounds"), [(4, 3), (5, 5), (6, 4), (6, 5), (8, 7), (9, 8)])
def test_a_small_swiss_never_pairs_itself_into_a_corner(count, rounds):
    for seed in range(15):
        tournament = run(started("swiss", count, rounds=rounds), at_random(Random(seed)))
        assert len(tournament.rounds) == rounds, seed


def test_a_swiss_pairs_the_top_half_with_the_bottom_and_then_by_points():
    tournament = played(paired(started("swiss", 9)), higher_seed_wins)
    assert [p.players for p in tournament.rounds[0]] == [(0, 4), (5, 1), (2, 6), (7, 3), (8,)]
    winners = {0, 1, 2, 3, 8}
    mixed = [p for p in paired(tournament).rounds[1] if len({*p.players} & winners) == 1]
    assert len(mixed) == 1


def test_a_swiss_keeps_a_blocked_pair_apart():
    assert {0, 2} in [{*p.players} for p in paired(started("swiss", 4)).rounds[0]]
    assert {0, 2} not in [{*p.players} for p in paired(started("swiss", 4), {(0, 2)}).rounds[0]]


@pytest.mark.parametrize("system", ["swiss", "round_robin"])
def test_the_computer_plays_in_place_of_every_bye(system):
    tournament = run(started(system, 7, computer=Level.EASY), at_random(Random(1)))
    assert {len(p.players) for p in tournament.pairings()} == {2}
    assert set(meetings(tournament).values()) == {1}
    assert len(standings(run(started(system, 6, computer=Level.EASY), higher_seed_wins))) == 6


def test_two_rounds_missed_running_take_a_player_out_of_a_swiss():
    tournament = started("swiss", 8)
    for still_in in (True, False):
        tournament = played(paired(tournament), lambda p: None if 7 in p else WIN)
        tournament = played(tournament, lambda p: WIN if p[1] == 7 else LOSS, walkover=True)
        assert (7 in tournament.active) == still_in
    assert 7 in entries.enter(tournament, guest(7)).active


def test_bergers_table_for_six():
    table = [" ".join(f"{w + 1}-{b + 1}" for w, b in round_robin.berger(6, r)) for r in range(5)]
    assert table == ["1-6 2-5 3-4", "6-4 5-3 1-2", "2-6 3-1 4-5", "6-5 1-4 2-3", "3-6 4-2 5-1"]


@pytest.mark.parametrize("count", range(2, 10))
@pytest.mark.parametrize("double", [False, True])
@pytest.mark.parametrize("late", [0, 1, 2])
def test_in_a_round_robin_everyone_meets_everyone_latecomers_too(count, double, late):
    tournament = paired(started("round_robin", count, double=double))
    for number in range(count, count + late):
        tournament = entries.enter(tournament, guest(number))
    tournament = run(played(tournament, higher_seed_wins), higher_seed_wins)

    everyone = combinations(range(count + late), 2)
    assert meetings(tournament) == {frozenset(pair): 1 + double for pair in everyone}
    games = [p.players for p in tournament.pairings() if len(p.players) == 2]
    assert len(set(games)) == len(games), "two met twice with the same colours"
    assert late or len(tournament.rounds) == (count - 1 + count % 2) * (1 + double)
    assert [row.points for row in standings(tournament)] == [
        (1 + double) * wins for wins in reversed(range(count + late))
    ]


@pytest.mark.parametrize("count", [2, 3, 5, 8, 13, 33])
def test_a_knockout_leaves_one_and_its_top_seeds_meet_last(count):
    tournament = run(started("knockout", count), higher_seed_wins)
    assert len(tournament.rounds) == (count - 1).bit_length()
    assert meetings(tournament).total() == count - 1
    assert {*tournament.rounds[-1][0].players} == {0, 1}
    byes = [p.players[0] for p in tournament.rounds[0] if len(p.players) == 1]
    assert sorted(byes) == list(range(2 ** len(tournament.rounds) - count))
    assert [row.number for row in standings(tournament)[:2]] == [0, 1]


def test_a_drawn_knockout_game_is_replayed_and_at_last_the_higher_seed_goes_on():
    tournament = run(started("knockout", 2), lambda _: DRAW)
    assert [p.players for p in tournament.pairings()] == [(0, 1), (1, 0), (0, 1)]
    assert [(row.number, row.place) for row in standings(tournament)] == [(0, 1), (1, 2)]


def test_nobody_goes_on_from_a_tie_that_neither_came_to():
    tournament = played(paired(started("knockout", 4)), lambda p: (0, 0) if 0 in p else WIN)
    assert tournament.status == "over"
    assert standings(tournament)[0].number in (1, 2)


def test_a_latecomer_to_a_knockout_takes_a_bye_or_is_told_that_there_is_none():
    tournament = entries.enter(paired(started("knockout", 3)), guest(3))
    assert [{*p.players} for p in tournament.rounds[0]] == [{0, 3}, {1, 2}]
    with pytest.raises(RefusalError, match="no free place"):
        entries.enter(tournament, guest(4))


def test_a_correction_drops_the_replay_and_is_refused_once_the_next_round_rests_on_it():
    tournament = played(paired(started("knockout", 4)), lambda p: DRAW if 0 in p else WIN)
    assert len(tournament.rounds[0]) == 3
    tournament = progress.take_in(progress.correct(tournament, (0, 0), LOSS), {}, 0)
    assert len(tournament.rounds[0]) == 2
    tournament = paired(tournament)
    assert 3 in tournament.rounds[1][0].players
    with pytest.raises(RefusalError, match="next round has begun"):
        progress.correct(tournament, (0, 0), WIN)


def test_tie_breaks_and_the_spreadsheet():
    names = ["=1+1", "Аня", "007", "a;=cmd"]
    people = [replace(guest(n), name=name) for n, name in enumerate(names)]
    scores = {(0, 1): 1, (0, 2): 0.5, (0, 3): 0.5, (1, 2): 1, (1, 3): 1, (2, 3): 1}

    def result(players):
        first = scores.get(players, 1 - scores.get(players[::-1], 0))
        return first, 1 - first

    tournament = run(started("round_robin", people), result)
    found = [(r.number, r.points, r.buchholz, r.sonneborn_berger) for r in standings(tournament)]
    assert found == [(0, 2, 4, 3), (1, 2, 4, 2), (2, 1.5, 4.5, 1.5), (3, 0.5, 5.5, 1)]

    text = crosstable_csv(report(tournament, None, [], 0), "en").decode("utf-8-sig")
    rows = list(csv.reader(io.StringIO(text)))
    assert [row[1] for row in rows[1:]] == ["'=1+1", "Аня", "'007", "a;'=cmd"]
    assert rows[1][2:] == ["4w½", "2w1", "3b½", "2", "4", "3", "1"]
