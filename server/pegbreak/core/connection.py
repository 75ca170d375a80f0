"""One Socket.IO connection that has given its token."""

from dataclasses import dataclass

from pegbreak.core.person import Person
from pegbreak.transport.limits import Bucket


@dataclass(slots=True, eq=False)
class Connection:
    id: str
    device: str
    """The hash of its token."""
    label: str
    person: Person
    """`People` finds this out before the first command, and again after each change."""
    address: str
    takes_patches: bool
    is_bot: bool
    commands: Bucket
    reactions: Bucket
    person_changes: int = 1
    """How often its person may have changed."""
    person_changes_read: int = 0
    is_removed: bool = False
    """Whether its person has removed this device, which may then do nothing."""
    entered_as: str = ""
    """The owner as which it is in its place."""
    player: str | None = None
    """The same, unless it has no part there, or joined to watch."""
    watched: str | None = None
    """The place that it has just left, if it was only watching."""
    is_closed: bool = False

    @property
    def owner(self) -> str:
        """The owner of whatever it gets from now on. All of a person's devices have the same."""
        return self.person.id

    @property
    def owners(self) -> tuple[str, ...]:
        """Its own comes first, so that of two seats in one room each device keeps its own."""
        return tuple(dict.fromkeys((self.device, *self.person.owners)))
