"""Handing one notification to a push service. Slow to import, so loaded only for the first."""

import asyncio
import functools
import logging
import time
from urllib.parse import urlsplit

import httpx
import jwt
from cryptography.hazmat.primitives import serialization as forms
from webpush import WebPush
from webpush.types import WebPushKeys, WebPushSubscription

from dvorik.domain.notifications.subscription import Subscription
from dvorik.storage.sql.push import ServerKey

SIGNATURE_SECONDS = 6 * 60 * 60
"""How long one is used for. It is valid for twice as long."""

logging.getLogger("httpx").setLevel(logging.WARNING)  # It would log each browser's address.


class Courier:
    def __init__(self, key: ServerKey, patience_seconds: float) -> None:
        self._key = key
        self._patience = patience_seconds
        public = forms.load_pem_private_key(key.private.encode(), None).public_key()
        pem = public.public_bytes(forms.Encoding.PEM, forms.PublicFormat.SubjectPublicKeyInfo)
        self._web_push = WebPush(key.private.encode(), pem, subscriber="replaced@example.org")
        self._http = httpx.AsyncClient(
            follow_redirects=False,
            trust_env=False,
            timeout=None,
            limits=httpx.Limits(max_connections=None, max_keepalive_connections=20),
        )

    async def send(self, to: Subscription, payload: bytes, ttl: int) -> tuple[int, int]:
        """The answer's status, or 0 if none came; and the seconds that it asks us to wait."""
        try:
            return await self._post(to, payload, ttl)
        except (ValueError, httpx.InvalidURL):  # No retry would make its address readable.
            return 400, 0

    async def _post(self, to: Subscription, payload: bytes, ttl: int) -> tuple[int, int]:
        content, authorization = await asyncio.to_thread(self._seal, to, payload)
        headers = {
            "authorization": authorization,
            "content-encoding": "aes128gcm",
            "content-type": "application/octet-stream",
            "ttl": str(ttl),
            "urgency": "high",
        }
        try:
            async with asyncio.timeout(self._patience):
                answer = await self._http.post(to.endpoint, content=content, headers=headers)
        except (httpx.HTTPError, TimeoutError):
            return 0, 0
        wait = answer.headers.get("retry-after", "")
        return answer.status_code, int(wait[:9]) if wait.isdecimal() else 0

    async def close(self) -> None:
        await self._http.aclose()

    def _seal(self, to: Subscription, payload: bytes) -> tuple[bytes, str]:
        keys = WebPushKeys(auth=to.keys.auth, p256dh=to.keys.p256dh)
        browser = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        scheme, host, *_ = urlsplit(to.endpoint)
        period = int(time.time()) // SIGNATURE_SECONDS
        authorization = _authorization(self._key, f"{scheme}://{host}", to.site, period)
        return self._web_push.get(payload, browser).encrypted, authorization


@functools.lru_cache(maxsize=256)
def _authorization(key: ServerKey, service: str, site: str, period: int) -> str:
    """In place of the library's, which leaves a port out of `aud` and is new for each message,
    whereas Apple wants a new one at most once an hour.
    """
    claims = {"aud": service, "sub": site, "exp": (period + 2) * SIGNATURE_SECONDS}
    return f"vapid t={jwt.encode(claims, key.private, 'ES256')}, k={key.public}"
