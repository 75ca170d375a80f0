"""One Socket.IO connection that has given its token."""

from dataclasses import dataclass

from pegbreak.transport.limits import Bucket


@dataclass(slots=True, eq=False)
class Connection:
    id: str
    owner: str
    """The hash of its token. Seats belong to owners, so several connections can share one."""
    address: str
    takes_patches: bool
    commands: Bucket
    reactions: Bucket
    player: str | None = None
    """The owner as which it plays in its place. One that joined to watch has none."""
    watched: str | None = None
    """The place that it has just left, if it was only watching."""
    is_closed: bool = False
