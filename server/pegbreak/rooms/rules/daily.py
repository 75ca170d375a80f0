"""The code of the day, and each player's room for it. Both follow from the store's secret key."""

import hmac
from collections.abc import Iterator
from datetime import UTC, date, datetime
from itertools import count
from random import Random

from msgspec.structs import replace

from pegbreak.board.rules import draw_code
from pegbreak.board.state import Board
from pegbreak.common.durations import HOUR_MS
from pegbreak.common.room_id import draw_any_id
from pegbreak.common.rudeness import spells_something_rude
from pegbreak.rooms.rules.state import Room, Settings

SETTINGS = Settings(mode="solo")
_FURTHEST_BEHIND_UTC_MS = 12 * HOUR_MS
_FURTHEST_AHEAD_OF_UTC_MS = 14 * HOUR_MS


def date_of(now: int) -> date:
    return datetime.fromtimestamp(now / 1000, UTC).date()


def day_of(now: int) -> str:
    return date_of(now).isoformat()


def has_begun_anywhere(day: str, now: int) -> bool:
    return day <= day_of(now + _FURTHEST_AHEAD_OF_UTC_MS)


def has_ended_everywhere(day: str, now: int) -> bool:
    return day < day_of(now - _FURTHEST_BEHIND_UTC_MS)


def daily_rooms(key: bytes, day: str, owner: str) -> Iterator[Room]:
    """Yield this player's empty room under one id after another, in case an id is taken."""
    code = draw_code(SETTINGS.rules, _random(key, f"code {day}"))
    board = Board.against(code)
    for attempt in count():
        room_id = draw_any_id(_random(key, f"room {day} {owner} {attempt}"))
        yield Room(room_id, 0, SETTINGS, seats=(None,), boards=(board,), daily=day)


def likely_rooms(key: bytes, day: str, owner: str) -> Iterator[Room]:
    """Yield where an attempt is if no id was taken. Earlier releases did not skip a rude one."""
    for room in daily_rooms(key, day, owner):
        yield room
        if not spells_something_rude(room.id):
            return


def is_attempt_of(room: Room, day: str, owner: str) -> bool:
    """Whether a room under one of this owner's ids is theirs, even if its seat has moved on."""
    player = room.seats[0]
    return (
        room.daily == day and player is not None and (player.owner == owner or player.transfers > 0)
    )


def stand_in(own: Room, taken: Room) -> Room:
    """Return what stands in for the daily room of an owner who took this one's seat over."""
    return replace(own, version=1, boards=(), continues_in=taken.id)


def _random(key: bytes, purpose: str) -> Random:
    return Random(hmac.digest(key, purpose.encode(), "sha256"))
