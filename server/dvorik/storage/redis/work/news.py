"""News for guests, queued by the very commit that made it. It has a queue of its own, so that it
never waits behind games that cannot be filed.
"""

import msgspec

from dvorik.domain.rooms.news import GuestNews


def entry(code: str, news: GuestNews) -> str:
    return f"{code}:{msgspec.json.encode(news).decode()}"


def read_entry(name: str) -> tuple[str, GuestNews]:
    code, _, written = name.partition(":")
    return code, msgspec.json.decode(written, type=GuestNews)
