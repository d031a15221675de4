import pytest
from msgspec.structs import replace

from dvorik_engines import GAMES, Luck, Phrase, Playthrough, Setup
from dvorik_engines.coaching.review import Note, Reviewer, performance
from dvorik_engines.formats.records import record_of


def note(game, seat, loss, forced=False, luck=0):
    verdict = game.thresholds.verdict(loss)
    return Note(seat, verdict, Phrase("-", "-"), "", 0.5, loss, luck, forced, ())


def test_accuracy_counts_only_choices_and_a_bare_blunder_is_half_accurate():
    for game in GAMES.values():
        blunder = game.thresholds.blunder
        notes = [
            note(game, 0, 0),
            note(game, 1, 0, True),
            note(game, 0, blunder),
            note(game, 0, 0, True),
        ]
        assert [performance(game, notes, seat).accuracy for seat in (0, 1)] == [75, None]


def test_turning_points_are_the_three_worst_mistakes_in_order_of_play():
    game = GAMES["shashki"]
    notes = [note(game, 0, loss, luck=0.1) for loss in (0.3, 0.15, 0.1, 0.5, 0.2)]
    found = performance(game, notes, 0)
    assert (found.turning_points, found.luck) == ([0, 3, 4], 0.5)


def test_moves_in_a_decided_game_do_not_flatter_the_accuracy():
    game = GAMES["shashki"]
    thrown_away = replace(note(game, 0, game.thresholds.blunder), chances=0.99)
    idle = [replace(note(game, 0, 0), chances=chances) for chances in (0.01, 0.99)]
    assert performance(game, [thrown_away, *idle], 0).accuracy == 50


def test_a_stand_ins_blunders_are_not_the_players():
    game = GAMES["durak"]
    found = performance(game, [note(game, 0, 0), replace(note(game, 0, 0.5), stand_in=True)], 0)
    assert (found.accuracy, found.turning_points, found.verdicts["blunder"]) == (100, [], 0)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_note_is_what_the_coach_says_in_play_and_replays_nothing(game, monkeypatch):
    play = Playthrough.start(game, luck=Luck(bytes(32)))
    for _ in range(5):
        play = play.after(play.legal[0])
    told = play.explain(move := play.legal[-1])
    reviewer = Reviewer(record_of(play.after(move), Setup(), ["", ""], None))
    monkeypatch.delattr(Playthrough, "_after")
    note = reviewer.note_on(5)
    assert (note.seat, note.text, note.chances) == (play.turn, told.text, round(told.chances, 4))
