"""Link previews, as a chat app's crawler meets them."""

from html.parser import HTMLParser

import pytest

from dvorik.web.pages.client import without_comments
from dvorik_engines import GAMES


async def preview(client, code, **headers):
    response = (await client.request("GET", f"/r/{code}", headers)).raise_for_status()
    assert "main.js" in response.text, "the page itself is served whatever happens"
    tags = {}

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attrs):
            found = dict(attrs)
            key = found.get("property") or found.get("name") or ""
            if key.startswith(("og:", "twitter:")):
                tags[key] = found["content"]

    Reader().feed(response.text)
    return tags


async def test_a_preview_says_who_invites_to_what_and_takes_no_seat(server, clients):
    host, crawler = await clients.guest(server, name="Аня"), await clients.guest(server)
    code = await host.create_room("nardy")
    before = await host.get(f"/api/rooms/{code}")

    tags = await preview(crawler, code.lower())
    assert tags["og:title"] == tags["twitter:title"] == "Long nardy: Аня invites you to play"
    assert tags["og:url"] == f"{server.url}/r/{code}"
    russian = await preview(crawler, code, **{"accept-language": "ru-RU,en;q=0.5"})
    assert russian["og:title"] == "Длинные нарды: Аня зовёт вас сыграть"
    assert (await clients.http.get(tags["og:image"])).content.startswith(b"\x89PNG")
    assert await host.get(f"/api/rooms/{code}") == before


@pytest.mark.parametrize("game", GAMES)
async def test_a_full_room_invites_people_to_watch(server, clients, game):
    host, _ = await clients.pair(server, game)
    tags = await preview(clients.stranger(server), host.state["code"])
    assert tags["og:title"] == f"{GAMES[game].title.en}: come and watch"


async def test_a_name_stays_text(server, clients):
    name = "\"><b a='{x}'>&lt;"
    host = await clients.guest(server, name=name)
    tags = await preview(host, await host.create_room("durak"))
    assert tags["og:title"] == f"Durak: {name} invites you to play"


async def test_previews_do_not_help_to_guess_codes(home):
    code, guesser = await (await home.guest()).create_room(), await home.guest()
    assert await preview(guesser, code)
    for _ in range(100):
        assert await preview(guesser, "nonsense") == {}
        if not await preview(guesser, code):
            break
    else:
        pytest.fail("the right code was still previewed")


async def test_an_unknown_address_gets_the_page_and_a_404(server, clients):
    response = await clients.stranger(server).request("GET", "/no-such-page")
    assert response.status_code == 404
    assert response.headers["content-type"].startswith("text/html")


@pytest.mark.parametrize(
    "address",
    ["/", "/me", "/link", "/learn/durak/trumps", "/puzzles/7", "/rules/nardy", "/r/ABC/2"],
)
async def test_the_clients_pages_are_known_to_the_server(server, clients, address):
    assert (await clients.stranger(server).request("GET", address)).status_code == 200


def test_only_whole_line_comments_are_dropped_and_lines_keep_their_numbers():
    kept = b'/** @type {A} */ (a).b("http://c"); /* d */\n'
    assert without_comments(b"/**\n * e\n */\n" + kept + b"  // f\n") == b"\n\n\n" + kept + b"\n"
