import json
import random

import msgspec
import pytest

from dvorik_engines import GAMES, InvalidRecordError, Playthrough, Setup
from dvorik_engines.core.chance import Luck
from dvorik_engines.formats import files, records
from tests.engines.tables import SETUPS, random_game


def saved(game, setup):
    end = random_game(game, setup, seed=1)
    result = records.Result(end.outcome.scores, end.outcome.reason)
    record = records.record_of(end, setup, ["Anna"] * setup.seats, result)
    return end, json.loads(msgspec.json.encode(record))


@pytest.mark.parametrize(("game", "setup"), SETUPS)
def test_a_record_replays_without_its_secret_and_verifies_with_it(game, setup):
    end, data = saved(game, setup)
    record = records.read_record(json.dumps(data))
    assert [p.position for p in records.replay(record)] == [p.position for p in end.history()]
    if game.has_chance:
        assert records.verify(record).commitment == end.luck.commitment


def swap_dice(data):
    move = next(m for m in data["moves"][1:] if len(set(m["dice"])) == 2)
    move["dice"].reverse()


@pytest.mark.parametrize(
    ("tamper", "cause"),
    [
        (swap_dice, "but the secret gives"),
        (lambda data: data["fair"].update(secret="0" * 64), "does not match the commitment"),
        (lambda data: data["fair"].update(entropy=["chosen later"]), "opening roll"),
        (lambda data: data["moves"][2].update(move="24/1"), "Move 3, '24/1'"),
        (lambda data: data["result"]["scores"].reverse(), "result"),
        (lambda data: data.update(version=2, moves=None), "newer version"),
        (lambda data: data.update(fair=None), "no secret"),
        (lambda data: data.pop("moves"), "not a saved game"),
    ],
)
def test_tampering_is_caught_and_named(tamper, cause):
    _, data = saved(GAMES["nardy"], Setup())
    tamper(data)
    with pytest.raises(InvalidRecordError, match=cause):
        records.verify(records.read_record(json.dumps(data)))


def test_a_record_is_played_under_its_variants_whether_or_not_its_position_names_them():
    end, data = saved(GAMES["durak"], Setup(2, ("perevodnoy",)))
    assert any(move.startswith("transfer") for move in end.moves)
    del data["position"]["perevodnoy"]
    assert records.verify(records.read_record(json.dumps(data))).commitment == end.luck.commitment


def test_a_record_is_refused_if_its_variants_contradict_its_position():
    _, data = saved(GAMES["durak"], Setup(2, ("perevodnoy",)))
    denied = data | {"position": data["position"] | {"perevodnoy": False}}
    (found,) = files.read_file(json.dumps(denied).encode())
    assert "the position says that it is not" in found.error.en
    (found,) = files.read_file(json.dumps(data | {"variants": []}).encode())
    assert "variants are not those of its position" in found.error.en


def test_a_result_without_forfeits_does_not_mention_them():
    _, data = saved(GAMES["durak"], Setup(3))
    assert set(data["result"]) == {"scores", "reason"}


def with_the_durak_left_alone():
    end, data = saved(GAMES["durak"], Setup(3))
    durak = end.outcome.scores.index(0)
    data["result"]["scores"] = [int(seat == durak) for seat in range(3)]
    data["result"]["forfeits"] = [{"seat": s, "reason": "timeout"} for s in range(3) if s != durak]
    return data


def test_whoever_is_left_alone_wins_whatever_the_cards_did():
    data = with_the_durak_left_alone()
    record = records.read_record(json.dumps(data))
    records.verify(record)
    assert json.loads(msgspec.json.encode(record)) == data


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"forfeits": []}, "not the one that the moves lead to"),
        ({"scores": [1, 1, 1]}, "not the one that the moves lead to"),
        ({"forfeits": [{"seat": 3, "reason": "timeout"}]}, "do not match the seats"),
    ],
)
def test_scores_must_agree_with_forfeits(change, cause):
    data = with_the_durak_left_alone()
    data["result"] |= change
    with pytest.raises(InvalidRecordError, match=cause):
        records.replay(records.read_record(json.dumps(data)))


def test_a_game_drawn_for_its_length_is_saved_and_opened():
    rng, setup = random.Random(1), Setup(3)
    play = Playthrough.start(GAMES["durak"], setup, Luck(bytes(32), ()))
    for _ in range(records.MAX_MOVES):
        # Nobody ever beats a card, so the cards only go round.
        play = play.after(
            next((m for m in ("take", "done") if m in play.legal), None) or rng.choice(play.legal)
        )
    record = records.record_of(play, setup, ["Anna"] * 3, records.Result((0.5,) * 3, "too_long"))
    (found,) = files.read_file(files.write_file(record).content)
    assert (found.error, found.record) == (None, record)
