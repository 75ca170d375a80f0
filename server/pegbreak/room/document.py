"""A room as the stores keep it: one small JSON document with a format number."""

from pegbreak.board.rules import check_code, check_row, check_rules
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, DamagedError, Document, Format, TooNewError, holds
from pegbreak.room.modes import mode_of
from pegbreak.room.results import with_result_completed
from pegbreak.room.state import Room

ADDED_IN: dict[str, int] = {
    "Offer.carry": 2,
    "Offer.taker": 2,
    "Room.used_offers": 2,
    "Room.held_ms": 2,
    "Room.continues_in": 2,
    "Room.losses": 2,
    "Loss.owner": 2,
    "Loss.how": 2,
    "how=freed": 2,
    "how=claimed": 2,
    "how=moved": 2,
    "outcome=walkover": 2,
    "Settings.pace": 3,
    "pace=live": 3,
    "pace=relaxed": 3,
    "Room.paired": 3,
    "Room.departed": 4,
    "Result.players": 4,
    "Participant.seat": 4,
    "Participant.name": 4,
    "Participant.computer": 4,
    "Result.reason": 4,
    "reason=nobody_solved": 4,
    "reason=level_rows": 4,
    "reason=level_rows_and_time": 4,
    "reason=solvers_left": 4,
}
"""The format that each field or value needs, if format 1 lacks it.

A released number takes no more entries.
"""

_DAY = 24 * 60 * 60


class RoomDocument(Document):
    room: Room


ROOM_FORMAT = Format(RoomDocument, ADDED_IN)


def encode(room: Room) -> bytes:
    return ROOM_FORMAT.encode(RoomDocument(FIRST, room))


def decode(room_id: str, document: bytes) -> Room:
    """Return the room with nothing dropped, or refuse it as a party, as too new or as damaged."""
    try:
        room = ROOM_FORMAT.decode(document).room
    except TooNewError:
        reason = Reason.IS_PARTY if holds(document, "party") else Reason.ROOM_TOO_NEW
        raise Refusal(reason) from None
    except DamagedError:
        raise Refusal(Reason.ROOM_DAMAGED) from None
    if room.id != room_id or not _holds_together(room):
        raise Refusal(Reason.ROOM_DAMAGED)
    return with_result_completed(room)


def lifetime(room: Room) -> int:
    """Return the seconds for which a room is kept after a change."""
    if room.is_relaxed or (room.next_settings and room.next_settings.pace == "relaxed"):
        return 30 * _DAY
    return _DAY if room.game == 1 and room.phase == "waiting" else 7 * _DAY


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
