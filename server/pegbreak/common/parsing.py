"""Turns a client's JSON into a typed value."""

from typing import TypeVar

import msgspec

from pegbreak.common.errors import Reason, Refusal

T = TypeVar("T")


def parse(value: object, shape: type[T]) -> T:
    """Refuse a value of another shape as malformed. Unknown fields are ignored."""
    try:
        return msgspec.convert(value, shape)
    except (msgspec.ValidationError, UnicodeError) as error:
        # The text can quote the input, which may be long or not even valid Unicode.
        detail = str(error)[:160].encode(errors="replace").decode()
        raise Refusal(Reason.MALFORMED, detail=detail) from None
