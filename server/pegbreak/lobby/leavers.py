"""Who keeps walking out on strangers. It is read off the last room in which each was paired."""

from msgspec.structs import replace

from pegbreak.common.formats import Document
from pegbreak.rooms.rules.state import Room

STRIKES = 2
REMEMBERED_SECONDS = 15 * 60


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
            walked_out = room.result.seat != self.seat
        else:
            walked_out = own.ending in (None, "left", "resigned", "absent", "out_of_time")
        return replace(self, strikes=self.strikes + walked_out)
