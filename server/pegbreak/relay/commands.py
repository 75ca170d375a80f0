"""What a page can ask of the relay, as typed values."""

from typing import Annotated

from msgspec import Meta, Struct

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


RelayCommand = OpenLink | JoinLink | SendData | CloseLink

RELAY_COMMANDS: dict[str, type[RelayCommand]] = {
    "link:open": OpenLink,
    "link:join": JoinLink,
    "link:send": SendData,
    "link:close": CloseLink,
}
