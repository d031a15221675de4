import asyncio
import hashlib
from types import SimpleNamespace

import httpx
import pytest
from websockets.exceptions import InvalidStatus

from dvorik.settings import ServeSettings
from dvorik.web.app import create_app
from dvorik.web.context import Context
from dvorik.web.limits.rates import Limits


@pytest.mark.parametrize("origin", ["https://other.example", "null", "http://127.0.0.1:1", ""])
async def test_a_foreign_page_can_change_nothing_and_open_no_socket(home, origin):
    guest, foreign = await home.guest(), {"origin": origin}
    for method, path in [("POST", "/api/guests"), ("PATCH", "/api/me"), ("DELETE", "/api/seeks/x")]:
        response = await guest.request(method, path, foreign)
        assert (response.status_code, response.json()["error"]["code"]) == (403, "forbidden")
    with pytest.raises(InvalidStatus, match="403"):
        await guest.open(await guest.create_room(), foreign)


async def test_our_own_pages_and_listed_ones_may_play(home, guarded):
    guest = await home.guest()
    for origin in (guarded.url, "https://club.example"):
        made = await guest.request("POST", "/api/rooms", {"origin": origin}, json={"game": "nardy"})
        assert (await guest.open(made.json()["code"], {"origin": origin})).state
    assert made.headers["access-control-allow-origin"] == "https://club.example"


async def test_forwarded_headers_count_only_from_a_trusted_proxy(guarded, server, clients):
    for node, believed in ((guarded, True), (server, False)):
        over_tls = {"x-forwarded-proto": "https"}
        response = await clients.stranger(node).request("POST", "/api/guests", over_tls)
        assert ("Secure" in response.headers["set-cookie"]) is believed
        assert ("strict-transport-security" in response.headers) is believed


@pytest.mark.parametrize("host", ["a/b", "me@other.example", "[:::]", "a:99999", "a b", "x" * 3000])
async def test_a_malformed_host_is_refused(home, host):
    guest = await home.guest()
    path = f"/api/rooms/{await guest.create_room()}/invitation"
    response = await guest.request("GET", path, {"host": host})
    assert (response.status_code, "Host" in response.text) == (400, True)


async def test_one_askers_host_reaches_nobody_elses_link(home, guarded):
    guest, other = await home.guest(), {"host": "other.example"}
    code = (await guest.request("POST", "/api/rooms", other, json={"game": "durak"})).json()["code"]
    assert (await guest.get(f"/api/rooms/{code}/invitation"))["url"] == f"{guarded.url}/r/{code}"
    assert (await guest.request("GET", "/api/me/", other)).status_code == 404


@pytest.mark.parametrize("path", ["/", "/static/favicon.svg", "/api/me", "/nothing"])
async def test_every_response_has_a_strict_policy(home, path):
    headers = (await home.stranger().request("GET", path)).headers
    assert headers["content-security-policy"].startswith("default-src 'none'")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["x-content-type-options"] == "nosniff"


async def test_a_bug_is_answered_in_the_error_shape_and_told_only_to_the_log(caplog):
    backend_without_parts = SimpleNamespace()
    app = create_app(Context(ServeSettings(), backend_without_parts, Limits(), None, None))
    async with httpx.AsyncClient(transport=httpx.ASGITransport(app)) as http:
        response = await http.get("http://localhost/api/me")
    assert (response.status_code, response.json()["error"]["code"]) == (500, "internal_error")
    assert "content-security-policy" in response.headers
    assert "guests" in caplog.text
    assert "guests" not in response.text


async def test_a_token_is_stored_hashed_and_never_logged(home, guarded):
    guest = await home.guest()
    token, code = guest.guest["token"], await guest.create_room()
    await (await guest.sit(code, entropy="x")).refusal("dance")
    await home.stranger().open(code, {"cookie": f"dvorik={token}"})
    await guest.request("POST", f"/api/rooms?token={token}", {"origin": "null"})

    def all_written():
        return b"".join(path.read_bytes() for path in guarded.redis.folder.rglob("*.aof"))

    written, secret = await asyncio.to_thread(all_written), token.partition(".")[2]
    assert hashlib.sha256(token.encode()).hexdigest().encode() in written
    assert secret.encode() not in written
    assert secret not in guarded.output


async def test_the_state_names_the_hosts_seat_unless_strangers_were_paired(home):
    host, other = await home.guest(), await home.guest()
    assert (await host.open(await host.create_room(seat=1))).state["host"] == 1
    while not (code := (await host.post("/api/seeks", game="durak"))["code"]):
        await other.post("/api/seeks", game="durak")
    assert (await host.open(code)).state["host"] is None
