"""Asking for notifications, and queueing them. `workers/jobs/pushes.py` sends them."""

import asyncio
import base64

from dvorik.domain.guests import Guest
from dvorik.domain.notifications.notices import Notice
from dvorik.domain.notifications.push_hosts import PushHosts
from dvorik.domain.notifications.subscription import Subscription, subscription_id
from dvorik.domain.refusal import RefusalError
from dvorik.domain.rooms.news import GuestNews
from dvorik.services.sign_in import hash_of
from dvorik.storage.redis.clock import wall_time
from dvorik.storage.redis.work import pushes
from dvorik.storage.sql import push
from dvorik.storage.store import Store
from dvorik_engines import Phrase

_NOT_A_PUSH_SERVICE = Phrase(
    en="This address is not a push service that this server sends to",
    ru="На этот адрес сервер не отправляет уведомления: такой службы он не знает",
)
_BAD_KEY = Phrase(en="p256dh is not a P-256 public key", ru="p256dh — не открытый ключ P-256")


async def subscribe(
    store: Store, guest: Guest, token: str, subscription: Subscription, hosts: PushHosts
) -> None:
    """It lasts until the device that has this token is signed out."""
    if not hosts.service_of(subscription.endpoint):
        raise RefusalError("bad_request", _NOT_A_PUSH_SERVICE)
    await asyncio.to_thread(_check_key, subscription.keys.p256dh)
    await store.archive.write(push.subscribe, guest, hash_of(token), subscription, wall_time())


async def unsubscribe(store: Store, guest: Guest, endpoint: str) -> None:
    await store.archive.write(push.drop, guest, subscription_id(endpoint))


async def server_key(store: Store) -> push.ServerKey:
    """It is made if the archive has none."""
    while not (key := await store.archive.read(push.key)):
        await store.archive.write(push.offer_key, await asyncio.to_thread(_new_key))
    return key


async def tell_of_news(store: Store, code: str, news: GuestNews) -> None:
    if news.why == "changed":
        return
    notice = Notice(news.why, news.step)
    if notice.why == "message":
        room = await store.rooms.find(code)
        if not room or (seat := room.place_of(Guest(news.guest, ""))) is None:
            return
        notice = Notice("message", room.seats[seat].looked_until)
    await pushes.add(store.shards, code, pushes.ForGuest(news.guest, notice), store.clock.now())


def _new_key() -> push.ServerKey:
    # Imported here and below, in a thread, so that a node starts no slower.
    from cryptography.hazmat.primitives import serialization as forms
    from cryptography.hazmat.primitives.asymmetric import ec

    key = ec.generate_private_key(ec.SECP256R1())
    pem = key.private_bytes(forms.Encoding.PEM, forms.PrivateFormat.PKCS8, forms.NoEncryption())
    point = key.public_key().public_bytes(forms.Encoding.X962, forms.PublicFormat.UncompressedPoint)
    return push.ServerKey(pem.decode(), base64.urlsafe_b64encode(point).decode().rstrip("="))


def _check_key(p256dh: str) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point = base64.urlsafe_b64decode(f"{p256dh}=")
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError as error:
        raise RefusalError("bad_request", _BAD_KEY) from error
