"""Who keeps walking out on strangers. It is read off the last room in which each was paired."""

from msgspec.structs import replace

from pegbreak.common.formats import Document
from pegbreak.rooms.rules.state import Room

STRIKES = 2
REMEMBERED_SECONDS = 15 * 60
FAIR_WAIT_MS = 20_000
"""Someone who has set their code, and waited this long for the other's, may go."""
_GIVEN_UP = "left", "resigned", "absent"


class LastPaired(Document):
    room: str = ""
    seat: int | None = None
    strikes: int = 0
    """Games in a row, before that one, which they left without playing."""

    @property
    def is_leaver(self) -> bool:
        return self.strikes >= STRIKES

    def after(self, room: Room) -> "LastPaired":
        """Count that room in, now that they ask for another."""
        own = next((board for board in room.boards if board.breaker == self.seat), None)
        if room.game > 1 or (own and own.rows):
            return replace(self, strikes=0)
        if own is None or room.phase == "waiting":
            return self
        if own.code is None and any(board.code for board in room.boards):
            # The room is stamped as its second player sits down, and their board as it ends.
            walked_out = own.ending in _GIVEN_UP and own.since - room.since < FAIR_WAIT_MS
        elif room.result and room.result.outcome == "walkover":
            walked_out = room.result.seat != self.seat
        else:
            walked_out = own.ending in (None, "out_of_time", *_GIVEN_UP)
        return replace(self, strikes=self.strikes + walked_out)
