"""What names a document or a topic."""

from typing import NamedTuple

from redis.crc import key_slot


class Key(NamedTuple):
    kind: str
    name: str = ""


PLACE = "place"
"""The kind of a room, and of a party's head. Only these count toward the limit on rooms."""
SERVER = "server"
"""The kind of the few documents that never expire."""
GROUP = "group"
"""The kind of the topic on which a group's saves are announced."""
LOG = "log"
"""The same for a log."""

OUTAGES = Key(SERVER, "logbook")
SECRET = Key(SERVER, "secret-key")
UNFINISHED_COPY = Key(SERVER, "unfinished-copy")

NO_PLACE = "_"
"""Begins the stored name of every other kind. Places' ids sort before it."""


def place_key(place_id: str) -> Key:
    return Key(PLACE, place_id)


def stored_name(key: Key) -> str:
    """Spell a key as every release has, so that releases can share a store during an upgrade."""
    if key.kind == PLACE:
        return key.name
    return f"{NO_PLACE}{key.kind}:{key.name}".removesuffix(":")


def key_named(name: str) -> Key:
    if not name.startswith(NO_PLACE):
        return place_key(name)
    return Key(*name.removeprefix(NO_PLACE).split(":", 1))


def slot_of(place_id: str) -> int:
    """Return the slot in which a Redis Cluster keeps a place."""
    return key_slot(place_id.encode())
