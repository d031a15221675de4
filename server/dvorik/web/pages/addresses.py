"""The addresses by which people reach this server."""

import ipaddress
import socket

import psutil
import segno
from msgspec import Struct
from starlette.requests import Request

from dvorik.web.context import context_of

EVERYWHERE = ("0.0.0.0", "::")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", *EVERYWHERE)
_VIRTUAL_INTERFACES = ("docker", "br-", "veth", "virbr", "tun", "utun")


class Invitation(Struct):
    url: str
    qr: list[str]
    """Rows of 0 and 1."""


def network_address() -> str | None:
    """This machine's address on the local network, for phones."""
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        (name.startswith(_VIRTUAL_INTERFACES), not address.is_private, entry.address)
        for name, entries in psutil.net_if_addrs().items()
        for entry in entries
        if name in up and entry.family == socket.AF_INET
        if not (
            (address := ipaddress.ip_address(entry.address)).is_loopback or address.is_link_local
        )
    ]
    return min(found)[-1] if found else None


def link_to(request: Request, path: str) -> str:
    return str(request.base_url.replace(path=path))


def invitation_to(request: Request, path: str, fragment: str = "") -> Invitation:
    """To others `localhost` would mean their own device, so the link names this machine."""
    url = request.base_url.replace(path=path)
    if context_of(request).settings.host in EVERYWHERE and url.hostname in _THIS_MACHINE:
        url = url.replace(hostname=network_address() or url.hostname)
    link = f"{url}{fragment}"
    return Invitation(
        link, ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
    )
