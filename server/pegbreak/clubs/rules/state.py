"""A club, and one of its members. Each is saved by itself."""

from typing import Literal

from msgspec import Struct

from pegbreak.clubs.rules.scores import Scores


class ClubParty(Struct, frozen=True):
    """A party or homework that a leader has started for the club."""

    party: str
    title: str
    at: int
    """When it was made. Milliseconds since the epoch, like every time here."""
    pace: Literal["live", "relaxed"]
    phase: Literal["lobby", "playing", "over"]
    closes: int | None
    """When homework ends."""


class Club(Struct, frozen=True, omit_defaults=True):
    id: str
    version: int
    title: str
    created: int
    renewed: int
    """When a result last gave it its whole life again."""
    locked: bool = False
    table_hidden: bool = False
    parties: tuple[ClubParty, ...] = ()
    """The newest first."""


class Offer(Struct, frozen=True):
    """Whoever shows the secret with this hash, before this time, becomes this member."""

    key: str
    until: int
    by: str
    """The key of the leader who made it. It holds only while they lead."""


class Member(Struct, frozen=True, omit_defaults=True):
    owner: str
    """It changes when a leader hands their place to a new device, and when they link one."""
    since: int
    """0 once they have been forgotten."""
    name: str = ""
    status: Literal["in", "left", "removed"] = "in"
    is_leader: bool = False
    """While no member is, the one of longest standing leads."""
    renamed: bool = False
    """Whether a leader has given them their name, which they then cannot change."""
    scores: Scores = Scores()
    offer: Offer | None = None
    also: tuple[int, ...] = ()
    """The numbers under which the same person was a member too."""

    @property
    def is_in(self) -> bool:
        return self.status == "in"
