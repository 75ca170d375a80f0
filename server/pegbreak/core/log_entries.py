"""How games, deletions and values are written in a history's log. Redis holds them for a year."""

import logging
from collections.abc import Iterable
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from pegbreak.board.entry import Entry, KeptEntry, KeptRules, Moment
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST
from pegbreak.store.base import LogEntry

MOST_VALUE_BYTES = 8192
_GAME, _VALUE = "#", "="
_DELETED = 1
"""The rank of a deletion. A game's is 0."""

log = logging.getLogger(__name__)


class Value(Struct, frozen=True):
    """Anything else that should follow a player, such as a setting. The latest `at` wins."""

    name: Annotated[str, Meta(min_length=1, max_length=120)]
    at: Moment
    value: Any


class Contents(NamedTuple):
    games: list[KeptEntry]
    deleted: list[str]
    values: list[Value]


def game_name(game: str) -> str:
    return _GAME + game


def value_name(name: str) -> str:
    return _VALUE + name


def of_game(game: Entry) -> LogEntry:
    """MessagePack of the format, the rules and the other fields, with no names."""
    fields = list(astuple(game)[3:])
    while fields[-1] is None:
        fields.pop()
    rules = astuple(game.rules) if game.rules.limits_guesses else astuple(game.rules)[:-2]
    document = msgspec.msgpack.encode((FIRST, rules, *fields))
    return LogEntry(game_name(game.id), document, time=game.at)


def of_deletion(game: str) -> LogEntry:
    return LogEntry(game_name(game), b"", _DELETED)


def of_value(value: Value) -> LogEntry:
    if len(document := msgspec.json.encode(value.value)) > MOST_VALUE_BYTES:
        raise Refusal(Reason.MALFORMED, detail=f"a value has at most {MOST_VALUE_BYTES} bytes")
    return LogEntry(value_name(value.name), document, value.at)


def ids_in(entries: Iterable[LogEntry]) -> list[str]:
    return [entry.name[1:] for entry in entries if entry.name.startswith(_GAME)]


def unpack(entries: Iterable[LogEntry]) -> Contents:
    """A damaged entry is left out. One of a later release is refused."""
    contents = Contents([], [], [])
    for entry in entries:
        try:
            if entry.name.startswith(_VALUE):
                value = msgspec.json.decode(entry.document, type=msgspec.Raw)
                contents.values.append(Value(entry.name[1:], entry.rank, value))
            elif entry.rank == _DELETED:
                contents.deleted.append(entry.name[1:])
            else:
                contents.games.append(_game_in(entry))
        except (ValueError, TypeError):
            log.warning("An entry of a history is damaged: %r", entry.name)
    return contents


def _game_in(entry: LogEntry) -> KeptEntry:
    format_, rules, *fields = msgspec.msgpack.decode(entry.document)
    if format_ > FIRST:
        raise Refusal(Reason.ROOM_TOO_NEW)
    values = entry.name[1:], entry.time, KeptRules(*rules), *fields
    return msgspec.convert(dict(zip(Entry.__struct_fields__, values, strict=False)), KeptEntry)
