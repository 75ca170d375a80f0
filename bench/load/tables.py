"""A room that plays game after game, on any server, and checks what every viewer is sent."""

import asyncio
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from ipaddress import IPv4Address
from itertools import count
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from aiohttp import ClientSession

from bench.load.colyseus import RoomClient, State
from bench.load.sockets import Connection, Socket
from pegbreak.board.rules import Rules, draw_code
from pegbreak.board.scoring import score
from tests.support.patches import patched

ROWS_PLAYED = 8
DRAFTS = 10
FIRST_ADDRESS = IPv4Address("127.1.0.0")
PEER_MOVES = {"code": "setCode", "row": "confirmRow", "next": "next"}

C = TypeVar("C", bound=Connection)


class Move(NamedTuple):
    kind: str
    seat: int
    game: int
    row: int
    pegs: tuple[int, ...]
    code: tuple[int, ...]


def script(random: Random) -> Iterator[Move]:
    """A code, seven misses and a hit; then both ask for the next game, with roles swapped."""
    for game in count(1):
        maker, code = (game + 1) % 2, draw_code(Rules(), random)
        yield Move("code", maker, game, 0, code, code)
        for row in range(ROWS_PLAYED):
            pegs = code
            while pegs == code and row < ROWS_PLAYED - 1:
                pegs = draw_code(Rules(), random)
            yield Move("row", 1 - maker, game, row, pegs, code)
        for seat in (0, 1):
            yield Move("next", seat, game, 0, (), code)


class Table(ABC, Generic[C]):
    def __init__(self, http: ClientSession, urls: Sequence[str], number: int) -> None:
        self.sockets: list[C] = []
        self._http = http
        self._urls = urls
        self._number = number
        self._script = script(Random(number))
        self._move: Move | None = None
        self._unseen = 0
        self._all_seen: asyncio.Future[None] | None = None

    @property
    def _url(self) -> str:
        """Viewers go to each process in turn."""
        return self._urls[len(self.sockets) % len(self._urls)]

    async def seat_players(self) -> None:
        for seat in (0, 1):
            await self.join(seat)

    async def play(self) -> float:
        """Make one move, and return the seconds until the last viewer had it."""
        self._move, self._unseen = next(self._script), len(self.sockets)
        self._all_seen = asyncio.get_running_loop().create_future()
        began = time.perf_counter()
        await self._send(self._move)
        await self._all_seen
        return time.perf_counter() - began

    def _saw(self, seat: int | None, rows: Any, code: object) -> None:
        move, all_seen = self._move, self._all_seen
        if not move or not all_seen or all_seen.done():
            return
        if move.kind == "row":
            clues = rows[move.row]["exact"], rows[move.row]["misplaced"]
            may_see_code = seat == 1 - move.seat or move.pegs == move.code
            if clues != score("classic", move.code, move.pegs) or bool(code) != may_see_code:
                all_seen.set_exception(AssertionError(f"{move} showed {rows} and {code}"))
                return
        self._unseen -= 1
        if not self._unseen:
            all_seen.set_result(None)

    @abstractmethod
    async def join(self, seat: int | None) -> None: ...

    @abstractmethod
    async def _send(self, move: Move) -> None: ...


class PegbreakTable(Table[Socket]):
    """Its viewers ask for patches, as the page does."""

    _room = ""

    async def join(self, seat: int | None) -> None:
        view: dict[str, Any] = {}

        def hear(event: list[Any]) -> None:
            nonlocal view
            name, payload = event
            if name in ("room:update", "room:patch"):
                view = patched(view, payload["room"]) if name == "room:patch" else payload["room"]
                if payload["events"][0]["type"] != "player_joined":
                    self._saw(seat, view["boards"][0]["rows"], view["boards"][0]["code"])

        auth = {"token": secrets.token_urlsafe(24), "patches": True}
        # The server paces each address, and rooms do not all come from one.
        proxied = {"X-Forwarded-For": str(FIRST_ADDRESS + self._number)}
        socket = await Socket.open(self._http, self._url, "", auth, hear, proxied)
        if seat == 0:
            created = await socket.call("room:create", {"settings": {"clues": "auto"}})
            self._room = created["room"]["id"]
        else:
            role = "spectator" if seat is None else "player"
            await socket.call("room:join", {"room": self._room, "as": role})
        self.sockets.append(socket)

    async def _send(self, move: Move) -> None:
        command, arguments = {
            "code": ("code:set", {"code": move.pegs}),
            "row": ("row:confirm", {"row": move.row, "pegs": move.pegs}),
            "next": ("game:next", {}),
        }[move.kind]
        await self.sockets[move.seat].call(command, {"game": move.game, **arguments})  # type: ignore[dict-item]


class DraftingTable(PegbreakTable):
    """The breaker shows unconfirmed pegs before each row."""

    async def _send(self, move: Move) -> None:
        draft = {"game": move.game, "row": move.row, "pegs": move.pegs}
        for _ in range(DRAFTS if move.kind == "row" else 0):
            await self.sockets[move.seat].emit("row:draft", draft)
        await super()._send(move)


class BoardgameTable(Table[Socket]):
    def __init__(self, http: ClientSession, urls: Sequence[str], number: int) -> None:
        super().__init__(http, urls, number)
        self._match = secrets.token_hex(4)
        self._state_ids = count()

    async def join(self, seat: int | None) -> None:
        synced = asyncio.Event()

        def hear(event: list[Any]) -> None:
            if event[0] == "update":
                self._saw(seat, event[2]["G"]["rows"], event[2]["G"]["code"])
            elif event[0] == "sync":
                synced.set()

        socket = await Socket.open(self._http, self._url, "/pegbreak,", {}, hear)
        await socket.emit("sync", self._match, None if seat is None else str(seat), None, 2)
        await synced.wait()
        self.sockets.append(socket)

    async def _send(self, move: Move) -> None:
        player = str(move.seat)
        action = {
            "type": "MAKE_MOVE",
            "payload": {"type": PEER_MOVES[move.kind], "args": [move.pegs], "playerID": player},
        }
        await self.sockets[move.seat].emit(
            "update", action, next(self._state_ids), self._match, player
        )


class ColyseusTable(Table[RoomClient]):
    async def join(self, seat: int | None) -> None:
        def hear(state: State) -> None:
            board = state["board"]
            self._saw(seat, board["rows"], board.get("code") or board["revealed"])

        how = "create/pegbreak" if seat == 0 else f"joinById/{self.sockets[0].room}"
        options = {"watch": seat is None}
        self.sockets.append(await RoomClient.open(self._http, self._url, how, options, hear))

    async def _send(self, move: Move) -> None:
        await self.sockets[move.seat].send(PEER_MOVES[move.kind], move.pegs)
