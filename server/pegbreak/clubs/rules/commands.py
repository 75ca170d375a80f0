"""What a client can ask of a club. Each names its club, so they work from anywhere."""

from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, field

from pegbreak.rooms.rules.commands import Reaction, Secret, UtcOffset

MOST_DAYS = 400


class CreateClub(Struct, frozen=True):
    title: str
    name: str | None = None


class ClubCommand(Struct, frozen=True):
    club: str


class LookAtClub(ClubCommand, frozen=True):
    transfer: Secret | None = None


class JoinClub(ClubCommand, frozen=True):
    name: str | None = None
    resume: bool = False
    """Only enter: whoever is no member does not become one."""
    transfer: Secret | None = None


class AskDay(ClubCommand, frozen=True):
    day: date


class AskSpan(ClubCommand, frozen=True):
    start: date = field(name="from")
    end: date = field(name="to")

    def __post_init__(self) -> None:
        if not 0 <= (self.end - self.start).days < MOST_DAYS:
            raise ValueError(f"`from` and `to` span 1 to {MOST_DAYS} days")


class AskReport(AskSpan, frozen=True):
    utc_offset: UtcOffset = 0
    """It decides on which day a party was."""
    after: Annotated[int, Meta(ge=0)] = 0


class AskParty(ClubCommand, frozen=True):
    party: str


class LockClub(ClubCommand, frozen=True):
    locked: bool


class ConfigureClub(ClubCommand, frozen=True):
    title: str | None = None
    table_hidden: bool | None = None


class MemberCommand(ClubCommand, frozen=True):
    member: str


class RenameMember(MemberCommand, frozen=True):
    name: str


class OfferPlace(MemberCommand, frozen=True):
    secret: Secret


class ReactToResult(MemberCommand, frozen=True):
    day: date
    reaction: Reaction | None
