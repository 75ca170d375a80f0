"""What places say has happened in them. Other features plan due work from these."""

from typing import Literal, NamedTuple

from pegbreak.board.state import Board
from pegbreak.places.kinds import Kind


class Participant(NamedTuple):
    owner: str
    name: str
    """Empty if they gave none."""
    board: Board | None = None
    """The one that they broke."""


class GameEnded(NamedTuple):
    kind: Kind
    place: str
    players: tuple[Participant, ...]
    """The people who played it, and are still there. A party's round names none."""
    daily: str | None = None
    challenger: str | None = None
    """The owner who set the code as a challenge."""
    by: str | None = None
    """The owner whose command ended it."""


class PlayerWanted(NamedTuple):
    """A place has begun to wait for someone."""

    place: str
    owner: str
    cause: Literal["joined", "move", "rematch"]
    others: tuple[Participant, ...]
    """The other people there."""
