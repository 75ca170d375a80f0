"""What a page can ask of a link, and what it is told."""

from typing import Annotated

from msgspec import Meta, Struct

from pegbreak.core.messages import Push

MAX_DATA = 12_000
"""Characters. As ASCII, that fits in one message."""


class OpenLink(Struct, frozen=True):
    code: str


class JoinLink(Struct, frozen=True):
    code: str


class SendData(Struct, frozen=True):
    data: Annotated[str, Meta(max_length=MAX_DATA)]

    def __post_init__(self) -> None:
        # JSON can spell half a surrogate pair, which could not be sent on.
        self.data.encode()


class CloseLink(Struct, frozen=True):
    pass


class LinkData(Push):
    event = "link:data"
    data: str


class LinkPeer(Push):
    event = "link:peer"
    present: bool
