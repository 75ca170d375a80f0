"""All that the store knows of a link: who is at its ends, and how far they have got.

Saving a ticket is a compare-and-set, so of two who race for a link only one gets it.
"""

from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.durations import MINUTE_MS
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document

LIFE_MS = 15 * MINUTE_MS


class Side(Struct, frozen=True):
    end: str
    """Names one connection's part in the link."""
    device: str
    label: str
    has_confirmed: bool = False


class Ticket(Document):
    state: Literal["open", "away", "joined", "done", "closed"] = "closed"
    """`away`: the opener lost its connection before anyone joined, and may come back."""
    until: int = 0
    sides: tuple[Side, ...] = ()
    """The opener's, and then the joiner's."""
    number: str = ""
    """Both are shown it, so that each knows who is at the other end."""

    @property
    def is_agreed(self) -> bool:
        return sum(side.has_confirmed for side in self.sides) == 2

    def has(self, end: str) -> bool:
        return any(side.end == end for side in self.sides)

    def opened_by(self, opener: Side, now: int) -> "Ticket":
        """Its device may open it again, with the same expiry, until someone joins."""
        if now >= self.until:
            return Ticket(FIRST, "open", now + LIFE_MS, (opener,))
        if self.state in ("closed", "done"):
            raise Refusal(Reason.LINK_GONE)
        if self.state == "joined" or self.sides[0].device != opener.device:
            raise Refusal(Reason.LINK_BUSY)
        return replace(self, state="open", sides=(opener,))

    def require_open(self, now: int) -> None:
        if now >= self.until or self.state not in ("open", "joined"):
            raise Refusal(Reason.LINK_GONE)
        if self.state == "joined":
            raise Refusal(Reason.LINK_BUSY)

    def joined_by(self, joiner: Side, number: str, now: int) -> "Ticket":
        self.require_open(now)
        return Ticket(FIRST, "joined", now + LIFE_MS, (*self.sides, joiner), number)

    def confirmed_by(self, end: str, now: int) -> Self:
        if not self.has(end) or now >= self.until or self.state not in ("joined", "done"):
            raise Refusal(Reason.LINK_ALONE)
        sides = (replace(it, has_confirmed=True) if it.end == end else it for it in self.sides)
        return replace(self, sides=tuple(sides))

    def left_by(self, end: str, *, for_good: bool) -> Self:
        if not self.has(end) or self.state not in ("open", "joined"):
            return self
        return replace(self, state="closed" if for_good or self.state == "joined" else "away")
