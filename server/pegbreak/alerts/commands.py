"""What a client can say about its alerts, as typed values."""

from typing import Annotated

from msgspec import Meta, Struct

from pegbreak.rooms.rules.commands import UtcOffset

_Endpoint = Annotated[str, Meta(max_length=2000)]
_Short = Annotated[str, Meta(max_length=300)]
_Base64 = Annotated[str, Meta(max_length=100, pattern=r"^[A-Za-z0-9_-]+={0,2}\Z")]


class Keys(Struct, frozen=True):
    p256dh: _Base64
    auth: _Base64


class PushSubscription(Struct, frozen=True):
    """As a browser writes it."""

    endpoint: _Endpoint
    keys: Keys


class Subscribe(Struct, frozen=True):
    subscription: PushSubscription
    language: _Short | None = None
    daily: bool = False
    utc_offset: UtcOffset | None = None
    site: _Short | None = None
    """The page's origin, which push services get as a contact if the operator has set none."""
    clubs: bool = False

    def __post_init__(self) -> None:
        if self.clubs and self.utc_offset is None:
            raise ValueError("`clubs` needs `utc_offset`")


class Unsubscribe(Struct, frozen=True):
    endpoint: _Endpoint
