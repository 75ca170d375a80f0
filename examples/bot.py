"""A bot that plays Pegbreak in any room, party or challenge. See docs/protocol.md.

pip install "python-socketio[asyncio_client]"
python examples/bot.py http://localhost:8000         # makes a room, and prints its link
python examples/bot.py http://localhost:8000 K7QM2X  # joins a room, a party or a challenge
"""

import argparse
import asyncio
import contextlib
import random
import secrets
from typing import Any

import aiohttp
import socketio

NAME = "Example bot"
ACK_SECONDS = 5
RETRY_SECONDS = 1
THINK_SECONDS = 0.2  # Alone in a solo room, it would otherwise play flat out.
WORTH_RETRYING = {"unavailable", "rate_limited"}

Json = dict[str, Any]


class RefusedError(Exception):
    """The server said no."""

    def __init__(self, error: Json) -> None:
        super().__init__(error["message"])
        self.code: str = error["code"]
        self.reason: str = error["reason"]


class Bot:
    """Keeps its newest view of a room or party, and makes whichever move that view asks for."""

    def __init__(self, http: aiohttp.ClientSession, client: socketio.AsyncClient) -> None:
        self.http = http
        self.client = client
        self.kind, self.place = "room", ""
        self.view: Json = {}
        self.seat: int | None = None
        self.joined = self.has_entered = False
        self.news = asyncio.Event()
        client.on("connect", self.on_connect)
        client.on("room:update", self.on_update)
        client.on("party:update", self.on_update)

    def on_connect(self) -> None:
        self.joined = False  # A new connection is in no room or party.
        self.news.set()

    def on_update(self, update: Json) -> None:
        view, order = update[self.kind], "version" if self.kind == "room" else "sequence"
        if view[order] >= self.view.get(order, 0):
            self.view, self.seat = view, update.get("seat")
            self.news.set()

    @property
    def is_done(self) -> bool:
        """Whether it has lost its place, or has seen a party's last code."""
        view = self.view
        if self.kind == "room":
            return self.seat is None
        return not view["you"] or bool(view["code"] and view["round"] == view["settings"]["rounds"])

    async def play(self, place: str) -> None:
        """A lost move is still due in the next view, so it is sent again without a queue."""
        while not (self.joined and self.is_done):
            self.news.clear()
            try:
                await (self.move() if self.joined else self.join(place))
                await self.news.wait()
            except RefusedError as refusal:
                if refusal.reason == "is_party":
                    self.kind = "party"
                elif refusal.code in WORTH_RETRYING:
                    await asyncio.sleep(RETRY_SECONDS)
                elif self.joined and refusal.code in {"stale", "forbidden"}:
                    await self.news.wait()  # The game has moved on, and its new view is coming.
                else:
                    raise
            except (socketio.exceptions.SocketIOError, aiohttp.ClientError):
                await asyncio.sleep(RETRY_SECONDS)  # The client reconnects by itself.

    async def join(self, place: str) -> None:
        place = self.place or place
        await self.enter(f"{self.kind}:join", **{self.kind: place}, resume=self.has_entered)
        self.place = self.view["id"]  # An old party's code leads on to a new one.

    async def enter(self, command: str, **argument: Any) -> None:
        self.view = {}  # After a restore from backup, versions may start lower.
        self.on_update(await self.send(command, name=NAME, **argument))
        self.joined = self.has_entered = True

    async def move(self) -> None:
        view = self.view
        game = view["game" if self.kind == "room" else "round"]
        rules, may = view["settings"]["rules"], view["may"]
        if "code:set" in may:
            await self.send("code:set", game=game, code=random_code(rules))
        elif "clues:confirm" in may:
            # An empty panel asks the server for the right clues.
            row = len(self.rows_as("maker")) - 1
            await self.send("clues:confirm", game=game, row=row, exact=0, misplaced=0)
        elif "row:confirm" in may:
            rows = self.rows_as("breaker")
            pegs = await self.guess(rules, rows)
            await self.send("row:confirm", game=game, row=len(rows), pegs=pegs)
        elif "game:start" in may:
            await self.send("game:start", game=game)
        elif "game:next" in may:
            await self.send("game:next", game=game)

    def rows_as(self, role: str) -> list[Json]:
        if self.kind == "party":
            return list(self.view["you"]["board"]["rows"])
        return next(list(it["rows"]) for it in self.view["boards"] if it[role] == self.seat)

    async def guess(self, rules: Json, rows: list[Json]) -> list[int]:
        """Asks the server's solver. Put your own strategy here: mind `distinct` and `strict`."""
        await asyncio.sleep(THINK_SECONDS)
        async with self.http.post("/api/hint", json={"rules": rules, "rows": rows}) as response:
            answer = await response.json()
        if not response.ok:
            raise RefusedError(answer["error"])
        return list(answer["guess"])

    async def send(self, command: str, **argument: Any) -> Json:
        ack: Json = await self.client.call(command, argument, timeout=ACK_SECONDS)
        if not ack["ok"]:
            raise RefusedError(ack["error"])
        return ack


def random_code(rules: Json) -> list[int]:
    colors = range(0 if rules["gap"] else 1, rules["colors"] + 1)
    draw = random.choices if rules["repeats"] else random.sample
    return draw(colors, k=rules["pegs"])


async def main(server: str, place: str | None, mode: str) -> None:
    client = socketio.AsyncClient(reconnection_delay=0.5, handle_sigint=False)
    async with aiohttp.ClientSession(server) as http:
        bot = Bot(http, client)
        # The seat belongs to the token. Save it, to keep the seat when the bot restarts.
        await client.connect(server, auth={"token": secrets.token_urlsafe(), "bot": True})
        try:
            if place is None:
                await bot.enter("room:create", settings={"mode": mode})
                place = bot.view["id"]
                print(f"{server}/r/{place}", flush=True)
            await bot.play(place)
        finally:
            if bot.seat is not None and client.connected:
                await client.call("room:leave", {"room": place}, timeout=ACK_SECONDS)
            await client.shutdown()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Plays Pegbreak until you press Ctrl+C.")
    parser.add_argument("server", help="such as http://localhost:8000")
    parser.add_argument("place", nargs="?", help="an id or a link; without it, makes a room")
    parser.add_argument(
        "--mode",
        choices=["classic", "solo", "duel", "race"],
        default="classic",
        help="of a new room",
    )
    options = parser.parse_args()
    try:
        with contextlib.suppress(KeyboardInterrupt):
            asyncio.run(main(options.server.rstrip("/"), options.place, options.mode))
    except (RefusedError, socketio.exceptions.SocketIOError) as error:
        parser.exit(1, f"{error}\n")
