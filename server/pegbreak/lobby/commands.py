"""What a client can ask for from outside any room, as typed values."""

from msgspec import Struct


class ListSeats(Struct, frozen=True):
    pass


class Pair(Struct, frozen=True):
    name: str | None = None


LobbyCommand = ListSeats | Pair

LOBBY_COMMANDS: dict[str, type[LobbyCommand]] = {"seat:list": ListSeats, "room:pair": Pair}
