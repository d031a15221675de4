"""Browsers' subscriptions to notifications, and the key with which this server signs them."""

import msgspec
import sqlalchemy as sa
from msgspec import Struct

from dvorik.domain.guests import Guest
from dvorik.domain.notifications.subscription import Subscription, subscription_id
from dvorik.storage.sql import guests
from dvorik.storage.sql.database import put
from dvorik.storage.sql.schema import push_key
from dvorik.storage.sql.schema import push_subscriptions as subscriptions

MOST_PER_GUEST = 10


class ServerKey(Struct, frozen=True):
    private: str
    """As PEM."""
    public: str
    """As a browser's `applicationServerKey`."""


def key(connection: sa.Connection) -> ServerKey | None:
    row = connection.execute(sa.select(push_key.c.private, push_key.c.public)).first()
    return ServerKey(*row) if row else None


def offer_key(connection: sa.Connection, offered: ServerKey) -> None:
    """Of nodes that start together, the first has its key kept."""
    put(connection, push_key, {"id": 1, "private": offered.private, "public": offered.public})


def subscribe(
    connection: sa.Connection, guest: Guest, token_hash: str, subscription: Subscription, now: int
) -> None:
    """A browser has one guest at a time. Beyond the limit, the guest's oldest makes way."""
    guests.lock(connection, [guest.id])
    if not guests.with_token(connection, guest.id, token_hash):
        return
    row = {
        "guest_id": guest.id,
        "token_hash": token_hash,
        "subscription": msgspec.json.encode(subscription),
        "renewed": now,
    }
    put(connection, subscriptions, {"id": subscription_id(subscription.endpoint), **row}, row)
    for oldest in ids_of(connection, guest.id)[MOST_PER_GUEST:]:
        drop(connection, guest, oldest)


def ids_of(connection: sa.Connection, guest_id: str) -> list[str]:
    """Newest first."""
    query = sa.select(subscriptions.c.id).where(subscriptions.c.guest_id == guest_id)
    return list(connection.scalars(query.order_by(subscriptions.c.renewed.desc())))


def all_of(connection: sa.Connection, guest: Guest) -> list[Subscription]:
    query = sa.select(subscriptions.c.subscription).where(subscriptions.c.guest_id == guest.id)
    return [_read(stored) for stored in connection.scalars(query.order_by(subscriptions.c.id))]


def find(connection: sa.Connection, name: str) -> tuple[Guest, Subscription] | None:
    query = sa.select(subscriptions.c.guest_id, subscriptions.c.subscription)
    row = connection.execute(query.where(subscriptions.c.id == name)).first()
    guest = guests.find(connection, row.guest_id) if row else None
    return (guest, _read(row.subscription)) if row and guest else None


def drop(connection: sa.Connection, guest: Guest, name: str) -> None:
    theirs = subscriptions.delete().where(subscriptions.c.guest_id == guest.id)
    connection.execute(theirs.where(subscriptions.c.id == name))


def _read(stored: bytes) -> Subscription:
    return msgspec.json.decode(stored, type=Subscription)
