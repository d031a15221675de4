"""A push service on loopback, and the browsers behind it. It decrypts as RFC 8291 says and checks
signatures as RFC 8292 does, with none of the code that the server uses to make either.
"""

import asyncio
import base64
import hmac
import json
import re
import secrets
import time

from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.clients import PATIENCE


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(f"{text}==")


def public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def derive(salt, secret, info, length):
    extracted = hmac.digest(salt, secret, "sha256")
    return hmac.digest(extracted, info + b"\1", "sha256")[:length]


class Inbox:
    """One browser's subscription."""

    def __init__(self, origin):
        self.origin, self.path = origin, f"/{secrets.token_hex(8)}"
        self.answers = []
        """The next answers, each a status with any headers, or None to keep silent. Then 201."""
        self.requests = asyncio.Queue()
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._point = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": encoded(self._point), "auth": encoded(self._auth)}
        self.subscription = {"endpoint": origin + self.path, "expirationTime": None, "keys": keys}

    async def next(self):
        """What the browser would be given, with the `key` that signed it and the `headers`."""
        headers, body = await asyncio.wait_for(self.requests.get(), PATIENCE)
        assert headers["content-encoding"] == "aes128gcm"
        assert int(headers["ttl"]) > 0
        assert len(body) < 2800
        key = self._signer(headers["authorization"])
        return json.loads(self._decrypt(body)) | {"key": key, "headers": headers}

    def _signer(self, authorization):
        signed, signature, key = re.fullmatch(
            r"vapid t=(.+)\.([\w-]+), k=([\w-]+)", authorization
        ).groups()
        pair = decoded(signature)
        der = encode_dss_signature(int.from_bytes(pair[:32]), int.from_bytes(pair[32:]))
        public_key(decoded(key)).verify(der, signed.encode(), ec.ECDSA(hashes.SHA256()))
        header, claims = (json.loads(decoded(part)) for part in signed.split("."))
        assert header["alg"] == "ES256"
        assert claims["aud"] == self.origin
        assert claims["sub"].startswith("https://")
        assert 0 < claims["exp"] - time.time() <= 24 * 60 * 60
        return key

    def _decrypt(self, body):
        salt, theirs, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), public_key(theirs))
        secret = derive(self._auth, shared, b"WebPush: info\0" + self._point + theirs, 32)
        key = derive(salt, secret, b"Content-Encoding: aes128gcm\0", 16)
        nonce = derive(salt, secret, b"Content-Encoding: nonce\0", 12)
        padded = AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return padded[:-1]


class PushService:
    async def __aenter__(self):
        self._inboxes, self._writers = {}, []
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.host = f"127.0.0.1:{self._server.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._server.close()
        for writer in self._writers:
            writer.close()
        await self._server.wait_closed()

    def inbox(self):
        inbox = Inbox(f"http://{self.host}")
        self._inboxes[inbox.path] = inbox
        return inbox

    async def subscribe(self, guest, language="en", **more):
        inbox = self.inbox()
        body = inbox.subscription | more
        response = await guest.request("POST", f"/api/me/push?lang={language}", json=body)
        assert response.status_code == 204, response.text
        return inbox

    async def _serve(self, reader, writer):
        self._writers.append(writer)
        first, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {k.lower(): v for k, v in (line.split(": ", 1) for line in lines)}
        inbox = self._inboxes[first.split()[1]]
        body = await reader.readexactly(int(headers.get("content-length", 0)))
        answer = inbox.answers.pop(0) if inbox.answers else "201 Created"
        inbox.requests.put_nowait((headers, body))
        if answer:
            ending = "content-length: 0\r\nconnection: close\r\n\r\n"
            writer.write(f"HTTP/1.1 {answer}\r\n{ending}".encode())
            writer.close()
