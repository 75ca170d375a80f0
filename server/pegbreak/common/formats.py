"""JSON documents whose shape can grow while older servers share the store.

A document's `format` is the oldest that can hold all that it uses, so a new feature shuts older
servers out of just the documents that use it.
"""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct

from pegbreak.common.errors import Reason, Refusal

FIRST = 1
UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


class Document(Struct):
    format: int


D = TypeVar("D", bound=Document)


class Reader(Generic[D]):
    """Reads one shape of document, up to the newest format that this release knows."""

    def __init__(
        self,
        shape: type[D],
        newest: int = FIRST,
        encode: Callable[[D], bytes] = msgspec.json.encode,
    ) -> None:
        self._decoder = msgspec.json.Decoder(shape)
        self._newest = newest
        self._encode = encode

    def decode(self, saved: bytes) -> D:
        """Return the document with nothing dropped, or refuse it as too new or as damaged."""
        try:
            if msgspec.json.decode(saved, type=Document).format > self._newest:
                raise Refusal(Reason.ROOM_TOO_NEW)
            document = self._decoder.decode(saved)
            # What encodes to the same bytes has lost nothing, which spares nearly every slow look.
            if self._encode(document) != saved and _has_more(msgspec.json.decode(saved), document):
                raise Refusal(Reason.ROOM_TOO_NEW)
        except UNREADABLE as error:
            # This is how msgspec refuses a value of the right type that a Literal lacks.
            is_new = str(error).startswith("Invalid enum value")
            raise Refusal(Reason.ROOM_TOO_NEW if is_new else Reason.ROOM_DAMAGED) from None
        return document


def _has_more(saved: Any, decoded: Any) -> bool:
    """Whether the JSON has a field that decoding passed over, and that saving again would lose."""
    if type(decoded) is tuple:
        return any(map(_has_more, saved, decoded))
    if type(saved) is dict:
        for name, value in saved.items():
            if name not in decoded.__struct_fields__ or _has_more(value, getattr(decoded, name)):
                return True
    return False
