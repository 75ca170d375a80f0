"""The limits that rooms and parties share: how many there are, and how many connect to one."""

from pegbreak.common.errors import Reason, Refusal
from pegbreak.config import Limits
from pegbreak.live.audience import Viewer
from pegbreak.store.base import Documents


class Caps:
    def __init__(self, documents: Documents, limits: Limits) -> None:
        self._documents = documents
        self._limits = limits

    async def allow_new_place(self, maker: Viewer) -> None:
        """Count a new room or party against its maker. Refuse if they or the store are full."""
        maker.charge_for_a_room()
        if await self._documents.count() >= self._limits.rooms:
            raise Refusal(Reason.SERVER_FULL)

    def allow_connection(self, connected: int, *, to_watch: bool) -> None:
        """Refuse one more spectator, or one more tab of a player, if there are enough already."""
        if to_watch and connected >= self._limits.spectators:
            raise Refusal(Reason.TOO_MANY_SPECTATORS)
        if not to_watch and connected >= self._limits.connections_per_seat:
            raise Refusal(Reason.TOO_MANY_CONNECTIONS)
