"""Tells what an id is. Rooms and parties draw theirs from one pool, so a link can be either."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import msgspec

from pegbreak.common.errors import DamagedStoreError, Reason, Refusal
from pegbreak.common.formats import UNREADABLE
from pegbreak.store.base import Store
from pegbreak.store.keys import place_key

Kind = Literal["room", "party", "club"]
"""Also the field, beside `format`, under which a place's document holds it."""

_TAKEN_FOR_ANOTHER: dict[Kind, Reason] = {
    "room": Reason.NO_SUCH_ROOM,
    "party": Reason.IS_PARTY,
    "club": Reason.NO_SUCH_ROOM,
}
"""How a command is refused that takes a place of this kind for another."""

REMOVED = b'{"format":1000,"removed":true}'
"""Stands where a place was that the operator removed. No stale copy can be saved over it, and
earlier releases refuse it as too new."""

_decode_fields = msgspec.json.Decoder(dict[str, msgspec.Raw]).decode

log = logging.getLogger(__name__)


class Found(NamedTuple):
    kind: Kind | None
    """None if the document is damaged, `REMOVED`, or of a later release."""
    document: bytes


async def find(store: Store, place_id: str) -> Found | None:
    with naming_damage(place_id):
        document = await store.load(place_key(place_id))
    return None if document is None else Found(kind_of(document), document)


def require_kind(document: bytes, kind: Kind) -> None:
    if document == REMOVED:
        raise Refusal(Reason.PLACE_REMOVED)
    if (found := kind_of(document)) and found != kind:
        raise Refusal(_TAKEN_FOR_ANOTHER[found])


def kind_of(document: bytes) -> Kind | None:
    try:
        fields = _decode_fields(document)
    except UNREADABLE:
        return None
    return next((kind for kind in _TAKEN_FOR_ANOTHER if kind in fields), None)


@contextmanager
def naming_damage(place_id: str) -> Iterator[None]:
    """Log a place that cannot be read, and refuse it alone where the store is damaged."""
    try:
        yield
    except DamagedStoreError as fault:
        warn_once(f"Place {place_id} cannot be read from the store: {fault}")
        raise Refusal(Reason.ROOM_DAMAGED) from None
    except Refusal as refusal:
        if refusal.reason in (Reason.ROOM_DAMAGED, Reason.ROOM_TOO_NEW):
            warn_once(f"Place {place_id} cannot be opened ({refusal.error.reason}). {refusal}")
        raise


@lru_cache(maxsize=1024)
def warn_once(line: str) -> None:
    """Every command, join and alarm meets the same document again."""
    log.warning("%s", line)
