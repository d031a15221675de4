"""Plays any of the games at random: python bot.py http://localhost:8000 [CODE]

Without a code it starts a game of shashki against the computer.
"""

import json
import random
import sys
from urllib.request import Request, urlopen

from websockets.sync.client import connect


def post(url: str, body: dict[str, object], headers: dict[str, str]) -> dict[str, str]:
    request = Request(url, json.dumps(body).encode(), headers)
    with urlopen(request) as response:
        return dict(json.load(response))


def play(server: str, code: str | None = None) -> None:
    guest = post(f"{server}/api/guests", {"name": "Random mover", "bot": True}, {})
    headers = {"Authorization": f"Bearer {guest['token']}"}
    if code is None:
        room = {"game": "shashki", "fill_after": 0, "level": "easy"}
        code = post(f"{server}/api/rooms", room, headers)["code"]

    with connect(f"ws{server.removeprefix('http')}/ws/{code}", additional_headers=headers) as ws:
        ws.send(json.dumps({"type": "sit"}))
        answered = None
        for message in map(json.loads, ws):
            if message["type"] == "error":
                sys.exit(message["message"])
            if message["type"] != "state":
                continue
            if message["result"]:
                print(f"I sat in seat {message['you']}. Result: {message['result']}")
                return
            if message["legal"] and message["step"] != answered:
                answered, move = message["step"], random.choice(message["legal"])
                ws.send(json.dumps({"type": "move", "step": answered, "move": move}))


if __name__ == "__main__":
    play(*sys.argv[1:])
