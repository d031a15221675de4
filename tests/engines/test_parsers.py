"""Whatever is written, a parser either reads it or refuses it with one of its own errors."""

import functools
import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.errors import IllegalMoveError, InvalidMoveError, InvalidPositionError
from dvorik_engines.formats.questions import answer
from tests.support import junk


@functools.cache
def moments(game):
    """Every unfinished position of one random game."""
    rng, found = random.Random(0), []
    play = Playthrough.start(GAMES[game], Setup(), Luck(bytes(32), ()))
    while not play.outcome:
        found.append(play)
        play = play.after(rng.choice(play.legal))
    return found


def draw_moment(data, game):
    return moments(game)[data.draw(st.integers(0, len(moments(game)) - 1))]


def plain(position):
    return json.loads(json.dumps(position))


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=150)
@given(data=st.data())
def test_a_damaged_position_is_refused_or_can_be_played(game, data):
    position = data.draw(junk.damaged(plain(draw_moment(data, game).position)))
    try:
        play = Playthrough.from_position(GAMES[game], position)
    except InvalidPositionError as error:
        assert len(str(error).encode()) < 500  # noqa: PT017
    else:
        assert Playthrough.from_position(GAMES[game], play.position).legal == play.legal
        assert all(play.after(move).position for move in play.legal[:3])


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=100)
@given(data=st.data())
def test_a_damaged_move_is_refused_or_is_a_legal_one(game, data):
    play = draw_moment(data, game)
    move = str(data.draw(junk.damaged(play.legal[0])))
    try:
        after = play.after(move)
    except (InvalidMoveError, IllegalMoveError) as error:
        assert len(str(error).encode()) < 500  # noqa: PT017
    else:
        assert after.position in [play.after(legal).position for legal in play.legal]


@settings(max_examples=150)
@given(st.sampled_from(list(GAMES)), st.data())
def test_any_line_gets_one_line_of_json(game, data):
    play = draw_moment(data, game)
    sound = {"ask": "legal", "game": game, "position": play.position, "moves": play.legal[:1]}
    line = data.draw(junk.damaged(plain(sound)).map(lambda q: json.dumps(q).encode()) | st.binary())
    reply = answer(line)
    assert b"\n" not in reply
    assert json.loads(reply).keys() & {"error", "legal"}
