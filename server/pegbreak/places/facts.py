"""What places say has happened in them. Other features plan due work from these."""

from typing import Literal, NamedTuple

from pegbreak.board.entry import Entry
from pegbreak.places.kinds import Kind


class Participant(NamedTuple):
    owner: str
    name: str
    """Empty if they gave none."""
    nickname: bool = False


class Finisher(NamedTuple):
    owner: str
    name: str
    entry: Entry
    has_left: bool = False
    nickname: bool = False


class GameEnded(NamedTuple):
    kind: Kind
    place: str
    players: tuple[Finisher, ...]
    """The people who played it."""
    daily: str | None = None
    """The day for which it counts."""
    challenger: str | None = None
    """The owner who set the code as a challenge."""
    by: str | None = None
    """The owner whose command ended it."""


class RoundEnded(NamedTuple):
    """Whoever ends a party's round may not have seen every board yet, so this names none."""

    place: str
    round: int


class PartyMade(NamedTuple):
    """A party was made for a club."""

    place: str
    club: str


class PartyChanged(NamedTuple):
    """Its title, settings or phase have."""

    place: str
    club: str | None


class PartyEnded(NamedTuple):
    """A party is over, or one of its players has changed since. `summary_of` has its results."""

    place: str
    club: str | None


class PlayerWanted(NamedTuple):
    """A place has begun to wait for someone."""

    place: str
    owner: str
    cause: Literal["joined", "move", "rematch"]
    others: tuple[Participant, ...]
    """The other people there."""
