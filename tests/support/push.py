"""A push service on loopback. It checks signatures and decrypts as the RFCs say, by itself."""

import asyncio
import json
import secrets
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from dataclasses import dataclass

from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.clients import eventually


def to_text(raw):
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def _bytes(text):
    return urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


@dataclass
class Push:
    message: dict
    headers: dict
    claims: dict
    key: str
    at: float


class Device:
    """One browser's subscription. `answers` are given first: a response, or an event to wait on."""

    def __init__(self, endpoint):
        self.endpoint, self.pushes, self.answers = endpoint, [], []
        self._key, self._auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self._public = self._key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        keys = {"p256dh": to_text(self._public), "auth": to_text(self._auth)}
        self.subscription = {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    @property
    def titles(self):
        return [push.message["title"] for push in self.pushes]

    async def gets(self, count):
        await eventually(lambda: len(self.pushes) >= count)
        return self.pushes[count - 1]

    def decrypt(self, body):
        salt, sender, sealed = body[:16], body[21:86], body[86:]
        shared = self._key.exchange(ec.ECDH(), _point(sender))
        info = b"WebPush: info\0" + self._public + sender
        secret = HKDF(SHA256(), 32, self._auth, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return json.loads(AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0")[:-1])


class PushService:
    def __init__(self, clock=time):
        self._clock = clock

    async def __aenter__(self):
        self._devices = {}
        app = web.Application(client_max_size=4097)
        app.router.add_post("/{device}", self._take)
        self._runner = web.AppRunner(app, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.origin = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()

    def device(self):
        name = secrets.token_hex(8)
        self._devices[name] = Device(f"{self.origin}/{name}")
        return self._devices[name]

    async def _take(self, request):
        device, headers = self._devices[request.match_info["device"]], request.headers
        assert headers["Content-Encoding"] == "aes128gcm"
        assert int(headers["TTL"]) > 0
        message = device.decrypt(await request.read())
        claims, key = self._verify(headers["Authorization"])
        device.pushes.append(Push(message, headers, claims, key, self._clock.monotonic()))
        answer = device.answers.pop(0) if device.answers else None
        if isinstance(answer, asyncio.Event):
            await answer.wait()
        return answer if isinstance(answer, web.Response) else web.Response(status=201)

    def _verify(self, authorization):
        scheme, _, rest = authorization.partition(" ")
        given = dict(part.strip().split("=", 1) for part in rest.split(","))
        head, body, signature = given["t"].split(".")
        r, s = int.from_bytes(_bytes(signature)[:32]), int.from_bytes(_bytes(signature)[32:])
        signed = f"{head}.{body}".encode()
        _point(_bytes(given["k"])).verify(encode_dss_signature(r, s), signed, ec.ECDSA(SHA256()))
        claims = json.loads(_bytes(body))
        assert (scheme, json.loads(_bytes(head))["alg"]) == ("vapid", "ES256")
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        return claims, given["k"]
