"""A room as the stores keep it: one small JSON document with a format number."""

import msgspec
from msgspec.structs import replace

from pegbreak.board.rules import check_code, check_row, check_rules, without_unused_limits
from pegbreak.common.durations import DAY
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document, Reader
from pegbreak.rooms.rules.modes import mode_of
from pegbreak.rooms.rules.naming import with_nicknames
from pegbreak.rooms.rules.results import with_result_completed
from pegbreak.rooms.rules.state import Room

NEWEST_FORMAT = 5


class RoomDocument(Document):
    room: Room


_READER = Reader(RoomDocument, NEWEST_FORMAT, lambda document: encode(document.room))


def format_of(room: Room) -> int:
    """Return the oldest format that has all that this room uses. A released one gains nothing."""
    if room.rules.limits_guesses or (room.next_settings or room).rules.limits_guesses:
        return 5
    if room.departed or room.stays or room.was_found:
        return 4
    if any(each.players or each.reason or each.nickname for each in reversed(room.results)):
        return 4
    if any(seat and (seat.bot or seat.has_nickname) for seat in room.seats):
        return 4
    if room.paired or _has_relaxed_settings(room):
        return 3
    if room.losses or room.used_offers or room.held_ms or room.continues_in:
        return 2
    for seat in room.seats:
        if seat and seat.offer and (seat.offer.carry is not None or seat.offer.taker):
            return 2
    return 2 if any(result.outcome == "walkover" for result in room.results) else FIRST


def encode(room: Room) -> bytes:
    document = without_unused_limits(msgspec.json.encode(RoomDocument(format_of(room), room)))
    # Settings write their defaults, for views. Formats 1 and 2 have no pace.
    return document.replace(b',"pace":"live"', b"")


def decode(room_id: str, document: bytes) -> Room:
    """Return the room with nothing dropped, or refuse it as too new or as damaged."""
    room = (saved := _READER.decode(document)).room
    if room.id != room_id or not _holds_together(room):
        raise Refusal(Reason.ROOM_DAMAGED)
    room = with_result_completed(room)
    if saved.format < 4 and room.is_among_strangers:
        # Those formats had no nicknames, and do not say how anyone came in.
        return with_nicknames(replace(room, was_found=room.listed and len(room.humans) > 1))
    return room


def lifetime(room: Room) -> int:
    """Return the seconds for which a room is kept after a change."""
    if _has_relaxed_settings(room):
        return 30 * DAY
    return DAY if room.game == 1 and room.phase == "waiting" else 7 * DAY


def _has_relaxed_settings(room: Room) -> bool:
    return room.is_relaxed or bool(room.next_settings and room.next_settings.pace == "relaxed")


def _holds_together(room: Room) -> bool:
    """Check what the types cannot, so that the game never runs on nonsense."""
    seats = range(mode_of(room).seats)
    try:
        check_rules(room.rules)
        for board in room.boards:
            if board.code is not None:
                check_code(room.rules, board.code)
            for row in board.rows:
                check_row(room.rules, row.pegs)
    except Refusal:
        return False
    return (
        room.version > 0
        and len(room.seats) == len(seats)
        and (room.host is None or room.host in room.players)
        and (room.phase == "waiting" or bool(room.boards))
        and all(
            board.breaker in seats
            and (board.maker is None or board.maker in seats)
            and len(board.rows) <= (room.rules.rows if board.code else 0)
            for board in room.boards
        )
    )
