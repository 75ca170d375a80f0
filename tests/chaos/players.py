"""Players and spectators that carry on through anything, as docs/protocol.md tells clients to."""

import asyncio
import time
from dataclasses import dataclass, field
from random import Random

from aiohttp import ClientSession

from tests.chaos.connection import Connection, Polling, WebSocket
from tests.chaos.leaks import TOKEN_PREFIX
from tests.chaos.model import Model
from tests.chaos.moves import draw_settings, next_move
from tests.chaos.rules import PLAYERS, SEATS

POLLING_SHARE = 0.15
DRAFT_SHARE = 0.3
ACK_SECONDS = 30
RETRY_SECONDS = (0.1, 0.8)


@dataclass
class Hall:
    """What all the tables share."""

    http: ClientSession
    urls: list[str]
    thinking_seconds: float
    playing: bool = True
    connections: int = 0
    resent: int = 0
    unavailable: list[float] = field(default_factory=list)
    """The seconds that each such answer took."""


class Table:
    """One room, with its viewers and its model."""

    def __init__(self, hall, number, seed):
        random = Random(f"{seed} table {number}")
        self.settings = draw_settings(number, random)
        self.model = Model()
        self.room_id = None
        self.seated = set()
        self.seats = range(SEATS[self.settings["mode"]])
        self.viewers = [
            Viewer(hall, self, seat, Random(random.random()))
            for seat in [*range(PLAYERS[self.settings["mode"]]), *[None] * random.randint(1, 2)]
        ]

    @property
    def present(self):
        return [viewer for viewer in self.viewers if not viewer.leaving]

    def views_agree(self):
        return all(
            viewer.joined and viewer.view["version"] == self.model.version
            for viewer in self.present
        )

    def presence_is_right(self):
        seats = [viewer.seat for viewer in self.present]
        right = [seat in seats for seat in self.seats], seats.count(None)
        return all(viewer.joined and viewer.presence == right for viewer in self.present)


class Viewer:
    def __init__(self, hall, table, seat, random):
        self.seat = seat
        self.polls = random.random() < POLLING_SHARE
        self.joined = False
        self.leaving = False
        self.view = None
        self.presence = None
        self.pending = None
        """The move to send until it is answered, over as many connections as that takes."""
        self.connection = None
        self._hall = hall
        self._table = table
        self._model = table.model
        self._random = random
        self._token = f"{TOKEN_PREFIX}{random.getrandbits(128):032x}"
        self._news = asyncio.Event()

    async def run(self):
        while not self.leaving:
            self.connection = Connection(Polling() if self.polls else WebSocket(), self._hear)
            url = self._random.choice(self._hall.urls)
            await self.connection.run(self._hall.http, url, self._token, self._visit)
            self.joined, self.presence = False, None
            await self._pause()

    def leave(self):
        """Close the page for good, keeping the seat."""
        self.leaving = True
        self._news.set()

    async def _visit(self):
        await self._join()
        self._hall.connections += 1
        self._hall.resent += self.pending is not None
        while not self.leaving:
            self._news.clear()
            if self.pending or await self._choose_a_move():
                answer = await self._ask(self.pending.command, self.pending.arguments)
                self._model.answered(self.pending, answer)
                self.pending = None
            else:
                await self._news.wait()

    async def _join(self):
        table = self._table
        # Joiners take the lowest free seat, so they come in order.
        while self.seat and self.seat - 1 not in table.seated:
            await self._pause()
        known = self._model.version
        if table.room_id is None:
            answer = await self._ask("room:create", {"settings": table.settings})
        else:
            role = "spectator" if self.seat is None else "player"
            answer = await self._ask("room:join", {"room": table.room_id, "as": role})
        if not answer["ok"]:
            self._model.violate("refused", f"a join got {answer['error']}")
            self.leave()
            return
        table.room_id = answer["room"]["id"]
        table.seated.add(self.seat)
        if answer["room"]["version"] < known:
            self._model.violate("lost move", f"version {known} went back to {answer['room']}")

    async def _choose_a_move(self):
        if self.seat is None:
            return False
        move = next_move(self.view, self.seat, self._model.acknowledged, self._random)
        if move:
            await asyncio.sleep(self._random.uniform(0, 2 * self._hall.thinking_seconds))
        if not move or not self._hall.playing:
            return False
        self.pending = move
        self._model.sent(move)
        if move.command == "row:confirm" and self._random.random() < DRAFT_SHARE:
            pegs = [*move.arguments["pegs"][:-1], None]
            if self._table.settings["mode"] != "race":
                self._model.drafted(pegs)
            await self.connection.tell("row:draft", {**move.arguments, "pegs": pegs})
        return True

    async def _ask(self, command, arguments):
        """Send a command until the answer is something other than `unavailable`."""
        while True:
            began = time.monotonic()
            try:
                async with asyncio.timeout(ACK_SECONDS):
                    answer = await self.connection.ask(command, arguments)
            except TimeoutError:
                self._model.violate("no answer", f"{command} on an open connection")
                continue
            if answer["ok"] or answer["error"]["code"] != "unavailable":
                return answer
            self._hall.unavailable.append(time.monotonic() - began)
            await self._pause()

    async def _pause(self):
        await asyncio.sleep(self._random.uniform(*RETRY_SECONDS))

    def _hear(self, name, payload):
        self._model.heard(self.seat, name, payload)
        if name == "room:presence":
            self.presence = payload["online"], payload["spectators"]
        elif "room" in payload:
            if name == "room:update":
                self._model.check_events(self.view, payload)
            self.view, self.joined = payload["room"], True
            self._news.set()
