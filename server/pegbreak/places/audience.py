"""The connections that one process has in one place."""

from collections.abc import Iterable, Iterator

from pegbreak.core.connection import Connection
from pegbreak.core.messages import Push
from pegbreak.transport.wire import Wire


class Audience:
    def __init__(self, wire: Wire) -> None:
        self.by_player: dict[str | None, dict[str, Connection]] = {}
        """Connections by id, under the owner as which they play. Spectators are under None."""
        self._wire = wire

    def __iter__(self) -> Iterator[Connection]:
        for group in self.by_player.values():
            yield from group.values()

    def __bool__(self) -> bool:
        return bool(self.by_player)

    def count(self, player: str | None) -> int:
        return len(self.by_player.get(player, ()))

    def add(self, connection: Connection, player: str | None) -> None:
        connection.player = player
        self.by_player.setdefault(player, {})[connection.id] = connection

    def remove(self, connection: Connection) -> None:
        group = self.by_player[connection.player]
        del group[connection.id]
        if not group:
            del self.by_player[connection.player]

    def push(self, push: Push, to: Iterable[str]) -> None:
        """Send one frame to the connections with these ids."""
        self._wire.push(to, push.event, push)

    def push_to_all(self, push: Push, but: Connection | None = None) -> None:
        self.push(push, [connection.id for connection in self if connection is not but])

    def drop(self) -> None:
        """Make everyone connect and join again."""
        for connection in list(self):
            self._wire.drop(connection.id)
