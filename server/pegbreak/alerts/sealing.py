"""Signs and encrypts for Web Push (RFC 8291 and 8292).

The libraries are imported when first needed, so call all this in a thread.
"""

import hmac
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from functools import lru_cache
from typing import TYPE_CHECKING

from pegbreak.alerts.commands import Keys
from pegbreak.common.durations import HOUR

if TYPE_CHECKING:
    from cryptography.hazmat.primitives.asymmetric.ec import EllipticCurvePrivateKey

_AUTH_BYTES, _POINT_BYTES = 16, 65


def public_key(secret: bytes) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = _private_key(secret).public_key()
    return _text(point.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint))


def can_encrypt_for(keys: Keys) -> bool:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        point, auth = _bytes(keys.p256dh), _bytes(keys.auth)
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
    except ValueError:
        return False
    return (len(point), len(auth)) == (_POINT_BYTES, _AUTH_BYTES)


def encrypt(keys: Keys, message: bytes) -> bytes:
    from pywebpush import WebPusher

    # Its own sending would follow redirects, and read an answer of any size.
    pusher = WebPusher({"endpoint": "", "keys": {"p256dh": keys.p256dh, "auth": keys.auth}})
    return bytes(pusher.encode(message)["body"])


def authorization(secret: bytes, origin: str, contact: str) -> str:
    """Return the header for a push service. One signature serves for an hour."""
    return _signed(secret, origin, contact, expires=(int(time.time()) // HOUR + 12) * HOUR)


def topic(keys: Keys, tag: str) -> str:
    """A push service reads the topic, and a room's id would let it in."""
    return _text(hmac.digest(keys.auth.encode(), tag.encode(), "sha256")[:24])


@lru_cache(maxsize=64)
def _signed(secret: bytes, origin: str, contact: str, expires: int) -> str:
    from py_vapid import Vapid

    claims = {"aud": origin, "sub": contact, "exp": expires}
    return str(Vapid(_private_key(secret)).sign(claims)["Authorization"])


@lru_cache(maxsize=1)
def _private_key(secret: bytes) -> "EllipticCurvePrivateKey":
    """It follows from the store's secret key. Changing how would end every subscription."""
    from cryptography.hazmat.primitives.asymmetric import ec

    # 31 bytes stay below the order of the curve.
    number = int.from_bytes(hmac.digest(secret, b"vapid", "sha256")[:31]) + 1
    return ec.derive_private_key(number, ec.SECP256R1())


def _text(raw: bytes) -> str:
    return urlsafe_b64encode(raw).rstrip(b"=").decode()


def _bytes(text: str) -> bytes:
    return urlsafe_b64decode(f"{text}==")
