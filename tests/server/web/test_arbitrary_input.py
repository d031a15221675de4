"""Whatever is sent: no failure, and no card that its reader may not see."""

import json
import re
from contextlib import ExitStack
from urllib.parse import quote

import httpx
import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from websockets.sync.client import connect

from dvorik_engines import GAMES, Luck, Playthrough, Setup
from dvorik_engines.formats.records import Result, record_of
from tests.support import junk
from tests.support.clients import PATIENCE

CARD = re.compile(r"(?<![\w-])(?:[6-9TJQKA]|10)[CDHS](?![\w-])")
OPENINGS = {name: Playthrough.start(game, luck=Luck(b"seed")) for name, game in GAMES.items()}
CLOCK = {"seconds": 60, "increment": 1}
ROUTES = [
    ("POST", "/api/guests", {"name": "Нина"}),
    ("PATCH", "/api/me", {"name": "Нина"}),
    (
        "POST",
        "/api/rooms",
        {"game": "durak", "seat": 0, "seats": 2, "variants": [], "fill_after": 5},
    ),
    ("POST", "/api/rooms", {"game": "shashki", "position": "W:Wc3,Ka1:Bb8", "clock": CLOCK}),
    ("POST", "/api/rooms", {"game": "nardy", "match_to": 3, "rated": False, "level": "easy"}),
    *(
        ("POST", "/api/engine", {"game": name, "position": play.position, **question})
        for name, play in OPENINGS.items()
        for question in ({"ask": "legal", "moves": play.legal[:1]}, {"ask": "scene", "seat": 1})
    ),
    ("POST", "/api/rooms/{}/coach", {"ask": "explain", "ply": 0}),
    ("POST", "/api/devices", {"key": f"{'0' * 16}.{'a' * 43}", "look": True}),
    ("GET", "/api/rooms/{}/games/1", None),
    ("GET", "/api/rooms/K7MQ2X/games/{}", None),
    ("POST", "/api/rooms/{}/games/1/review", None),
    ("GET", "/api/reviews/{}/notes", None),
    ("GET", "/api/me/games?after={}", None),
    ("GET", "/api/me/data", None),
    ("PUT", "/api/me/progress/shashki/{}", None),
    ("PUT", "/api/me/progress/{}/a", None),
    ("GET", "/api/leaders/{}", None),
    ("GET", "/r/{}", None),
    ("GET", "/api/me/rooms", None),
    ("GET", "/api/rooms?after={}", None),
    ("GET", "/api/rooms?after=1-a&limit={}", None),
    ("GET", "/api/rooms/{}", None),
    ("GET", "/api/rooms/{}/invitation", None),
    ("DELETE", "/api/seeks/{}", None),
    ("POST", "/api/seeks", {"game": "chess"}),
    ("GET", "/static/{}", None),
]
HEADERS = st.dictionaries(
    st.sampled_from(["cookie", "authorization", "accept-language", "origin", "host"]),
    st.binary(max_size=20).map(lambda data: re.sub(rb"[\x00-\x20\x7f]", b"", data)),
    max_size=1,
)
KINDS = ["sit", "rematch", "keep_waiting", "fill", "knock", "admit", "history", "guide", "move"]
SOUND = [{"type": kind, "step": 0, "move": "take", "guest": "a", "entropy": "b"} for kind in KINDS]
CARDS = [rank + suit for rank in "6789TJQKA" for suit in "CDHS"]
FRAMES = (
    st.sampled_from(SOUND).map(json.dumps)
    | st.sampled_from(SOUND).flatmap(junk.damaged).map(json.dumps)
    | st.binary(max_size=20)
    | st.text(max_size=20)
)


def become_guest(http):
    return {"authorization": f"Bearer {http.post('/api/guests').json()['token']}"}


@pytest.fixture(scope="module")
def http(server):
    with httpx.Client(base_url=server.url, timeout=PATIENCE, trust_env=False) as client:
        yield client


class Seat:
    def __init__(self, connection):
        self.connection = connection
        self.state = None

    def exchange(self, *frames):
        """All that comes back until the server has dealt with these frames."""
        for frame in (*frames, '{"type": "ping"}'):
            self.connection.send(frame)
        heard = []
        while (message := json.loads(self.connection.recv(PATIENCE)))["type"] != "pong":
            assert message.get("code") != "internal_error"
            self.state = message if message["type"] == "state" else self.state
            heard.append(message)
        return heard


def open_durak(http, stack):
    """Two players and a watcher."""
    guests = [become_guest(http) for _ in range(3)]
    made = http.post("/api/rooms", json={"game": "durak", "seat": 0}, headers=guests[0])
    address = f"ws://{http.base_url.netloc.decode()}/ws/{made.json()['code']}"
    seats = [
        Seat(stack.enter_context(connect(address, additional_headers=guest, proxy=None)))
        for guest in guests
    ]
    for seat in seats[:2]:
        seat.exchange('{"type": "sit"}')
    for seat in seats:
        while not (seat.state and seat.state["view"]):
            seat.exchange()
    return guests, seats


def test_routes_take_anything(http):
    with ExitStack() as stack:
        guests, seats = open_durak(http, stack)
    code, view = seats[0].state["code"], seats[0].state["view"]
    hidden = {*view["hand"], *seats[1].state["view"]["hand"]} - {view["trump_card"]}

    @settings(max_examples=500)
    @given(st.sampled_from(ROUTES), st.just(code) | st.text(max_size=12), HEADERS, st.data())
    def check(route, part, headers, data):
        method, path, sound = route
        body = sound and data.draw(junk.damaged(sound).map(json.dumps) | st.binary(max_size=20))
        path = path.format(quote(part, safe=""))
        response = http.request(method, path, content=body, headers=guests[0] | headers)
        assert response.status_code < 500
        if response.is_error and "html" not in response.headers["content-type"]:
            assert response.json()["error"].keys() == {"code", "message"}
        if not path.startswith("/api/rooms?"):  # Other tests' public games have cards of their own.
            assert not hidden & set(CARD.findall(response.text)) - set(
                CARD.findall(f"{part} {body}")
            )

    check()


def sound_record(opening):
    play = opening.after(opening.legal[0])
    record = record_of(play, Setup(), ["Нина", ""], Result((1, 0), "resignation"))
    return msgspec.json.decode(msgspec.json.encode(record))


@settings(max_examples=100)
@given(st.sampled_from([*map(sound_record, OPENINGS.values())]).flatmap(junk.damaged))
def test_a_record_is_refused_or_else_can_be_shown(http, record):
    response = http.post("/api/reviews", content=json.dumps(record))
    assert response.status_code in (200, 400)
    if response.is_success:
        for part in ("", "/notes", "/file"):
            http.get(f"/api/reviews/{response.json()['id']}{part}").raise_for_status()


@pytest.mark.parametrize("depth", [17, 950])
def test_a_record_may_be_nested_no_deeper_than_any_other_body(http, depth):
    body = (
        f'{{"game": "nardy", "players": [], "moves": [], "position": {"[" * depth}{"]" * depth}}}'
    )
    assert "nested too deeply" in http.post("/api/reviews", content=body).json()["error"]["message"]


@settings(max_examples=15)
@given(
    st.lists(
        st.tuples(
            st.integers(0, 2), FRAMES | st.sampled_from(CARDS).map(lambda c: [c]) | st.none()
        ),
        min_size=15,
        max_size=25,
    )
)
def test_sockets_take_any_sequence(http, script):
    """A step is a frame, or `[card]` to try that card, or None for the mover to play legally."""
    with ExitStack() as stack:
        _, seats = open_durak(http, stack)
        shown = {seats[2].state["view"]["trump_card"]}
        known = [set(seat.state["view"]["hand"] or ()) for seat in seats]
        for sender, frame in script:
            if frame is None:
                sender = seats[0].state["turn"]
                frame = seats[sender].state["legal"][:1]
                shown.update(frame)
            state = seats[sender].state
            if isinstance(frame, list):
                shown.update(set(frame) & set(state["legal"]))
                frame = json.dumps({"type": "move", "step": state["step"], "move": frame[0]})
            for index in (sender, *{0, 1, 2} - {sender}):
                heard = seats[index].exchange(*[frame] * (index == sender))
                known[index].update(seats[index].state["view"]["hand"] or ())
                said = set(CARD.findall(str(frame))) if index == sender else set()
                assert set(CARD.findall(json.dumps(heard))) <= shown | known[index] | said
            hands = [seat.state["view"]["hand"] for seat in seats]
            assert hands[2] is None
            assert not set(hands[0]) & set(hands[1])
