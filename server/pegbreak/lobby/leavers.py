"""Who keeps walking out on strangers. It is read off the last room in which each was paired."""

from msgspec.structs import replace

from pegbreak.common.formats import Document
from pegbreak.rooms.rules.state import Room

STRIKES = 2
REMEMBERED_SECONDS = 15 * 60
FAIR_WAIT_MS = 20_000
"""Someone who has set their code, and waited this long for the other's, may go."""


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
        if room.result and room.result.outcome == "walkover":
            # Each board is stamped with its last change: one code's being set, and the other's end.
            has_waited = own.code is None and any(
                board.code and own.since - board.since >= FAIR_WAIT_MS for board in room.boards
            )
            walked_out = room.result.seat != self.seat and not has_waited
        else:
            walked_out = own.ending in (None, "left", "resigned", "absent", "out_of_time")
        return replace(self, strikes=self.strikes + walked_out)
