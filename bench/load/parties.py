"""A party that plays round after round, times its waits and checks what everyone is sent."""

import asyncio
import secrets
import time
from collections import Counter, defaultdict
from collections.abc import Awaitable, Callable, Iterable
from random import Random
from typing import Any, TypeVar

from bench.load.bystander import standing_by
from bench.load.sockets import Socket
from bench.load.systems import SLICE_SECONDS, Site
from pegbreak.board.rules import Rules, draw_code
from pegbreak.board.scoring import score

RULES = Rules()
SOLVING_EVERY = 5
"""One timed move in this many solves its board, as in a game of five rows."""
TOP = 10
WORTH_RETRYING = ("unavailable", "rate_limited")
RETRY_SECONDS = 1

Json = dict[str, Any]
T = TypeVar("T")


class Guest:
    """One connection, and the latest that it has been told."""

    socket: Socket

    def __init__(self, number: int, party: "Party") -> None:
        self.number = number
        self.view: Json = {}
        self.standings: Json = {"round": 0, "finished": 0}
        self.points = 0
        """What it should have."""
        self._party = party
        self._news = asyncio.Event()

    @property
    def rows(self) -> list[Json]:
        rows: list[Json] = self.view["you"]["board"]["rows"]
        return rows

    async def connect(self, site: Site) -> None:
        url = site.servers[self.number % len(site.servers)].url
        auth = {"token": secrets.token_urlsafe(24)}
        self.socket = await Socket.open(site.http, url, "", auth, lambda event: self.hear(*event))

    def hear(self, name: str, payload: Json) -> None:
        if name == "history:update":
            return
        standings = payload
        if "party" in payload:
            self.view, standings = payload["party"], payload["party"]["standings"]
            self._party.saw_view(self.view)
        self._party.saw_standings(self.standings, standings)
        self.standings = standings
        self._news.set()

    async def until(self, condition: Callable[["Guest"], bool]) -> None:
        while not condition(self):
            self._news.clear()
            await self._news.wait()


class Party:
    def __init__(self, site: Site, players: int, rounds: int) -> None:
        self.site = site
        self.rounds = rounds
        self.players = [Guest(number, self) for number in range(players)]
        self.waits: defaultdict[str, list[float]] = defaultdict(list)
        """Seconds, by what was waited for."""
        self.commands = 0
        self.refused: Counter[str] = Counter()
        self._host = Guest(players, self)
        self._everyone = [self._host, *self.players]
        self._random = Random(players)
        self._round = 0
        self._code: tuple[int, ...] = ()
        self._leaks = 0
        self._solved_at: list[float] = []
        self._shown_at: dict[range, float] = {}
        """When the last viewer's count of finished boards took each step."""

    async def gather(self, seconds: float) -> None:
        """Make the party, and let the players arrive evenly over this time."""

        async def join(player: Guest, _due: float) -> None:
            await player.connect(self.site)
            party, name = self._host.view["id"], f"Pupil {player.number}"
            arguments = {"party": party, "name": name, "brief": True}
            player.hear("party:join", await self._call(player, "party:join", arguments))

        await self._host.connect(self.site)
        settings = {"settings": {"rounds": self.rounds, "clock": 10}}
        self._host.hear("party:create", await self._call(self._host, "party:create", settings))
        await self._spread(seconds, join)
        await self._everyone_sees(lambda guest: guest.standings["players"] == len(self.players))

    async def start_round(self) -> None:
        self._round, self._code = self._round + 1, draw_code(RULES, self._random)
        self._solved_at, self._shown_at = [], {}
        await self._call(self._host, "party:start", {"round": self._round, "code": self._code})
        await self._everyone_sees(lambda guest: guest.view["round"] == self._round)

    async def play_opening(self) -> None:
        """Give each board a miss, as fast as they are answered."""
        await _all(self._move(player, solving=False) for player in self.players)

    async def move_once(self, seconds: float) -> list[float]:
        """Everyone moves on a fixed schedule. Return each wait from then until the ack."""

        async def move(player: Guest, due: float) -> float:
            solving = (player.number + self._round) % SOLVING_EVERY == 0
            return await self._move(player, solving) - due

        return await self._spread(seconds, move)

    async def time_the_standings(self) -> None:
        """The nth solving row has shown once the last viewer counts n finished boards."""
        await self._everyone_sees(lambda guest: guest.standings["finished"] == len(self._solved_at))
        for number, sent_at in enumerate(self._solved_at):
            shown_at = max(at for step, at in self._shown_at.items() if number in step)
            self.waits["A solving row, to the last viewer's standings"].append(shown_at - sent_at)

    async def end_round_beside_a_game(self) -> None:
        """Time another game's moves until all is done, the players' histories included."""
        urls = [server.url for server in self.site.servers]
        async with standing_by(urls, self.waits["A move elsewhere, while a round ends"]):
            await self.end_round()
            last = max(self.players, key=lambda it: (-it.points, it.view["you"]["number"]))
            while len((await self._call(last, "history:list", {}))["games"]) < self._round:  # noqa: ASYNC110
                await asyncio.sleep(0.2)

    async def end_round(self) -> None:
        """End the round, and check everyone's place and standings."""
        began = time.perf_counter()
        await self._call(self._host, "party:end", {"round": self._round})
        await self._everyone_sees(lambda guest: guest.view["code"] == [*self._code])
        self.waits["A round's end, to the last viewer"].append(time.perf_counter() - began)

        results = sorted(await self._everyones_results(), key=lambda entry: entry["rank"])
        places = {entry["player"]: _place(entry) for entry in results}
        earned = {player.view["you"]["player"]: player.points for player in self.players}
        assert earned == {entry["player"]: entry["points"] for entry in results}, results
        assert [entry["points"] for entry in results] == sorted(earned.values(), reverse=True)
        ranks = [entry["rank"] for entry in results[:TOP]]

        def agrees(guest: Guest) -> bool:
            top, you = guest.standings.get("top", []), guest.view["you"]
            shown = [*top, you] if you else top
            return [entry["rank"] for entry in top] == ranks and all(
                _place(entry) == places[entry["player"]] for entry in shown
            )

        await self._everyone_sees(agrees)
        assert not self._leaks, "the code was shown during a round"

    async def close(self) -> None:
        assert all(guest.view["phase"] == "over" for guest in self._everyone)
        await _all(guest.socket.close() for guest in self._everyone)

    def saw_view(self, view: Json) -> None:
        self._leaks += view["phase"] == "playing" and view["code"] is not None

    def saw_standings(self, before: Json, after: Json) -> None:
        if after["round"] == self._round:
            known = before["finished"] if before["round"] == self._round else 0
            self._shown_at[range(known, after["finished"])] = time.perf_counter()

    async def _everyones_results(self) -> list[Json]:
        results: list[Json] = []
        page: Json = {"next": "", "more": True}
        while page["more"]:
            page = await self._call(self._host, "party:players", {"after": page["next"]})
            results += page["players"]
        return results

    async def _move(self, player: Guest, solving: bool) -> float:
        """Play a row and check its clues. Return the time of its ack."""
        row, pegs = len(player.rows), self._code
        while pegs == self._code and not solving:
            pegs = draw_code(RULES, self._random)
        if solving:
            player.points += RULES.rows - row
            self._solved_at.append(time.perf_counter())
        await self._call(player, "row:confirm", {"game": self._round, "row": row, "pegs": pegs})
        acknowledged_at = time.perf_counter()
        await player.until(lambda guest: len(guest.rows) > row)
        (shown,) = player.rows[row:]
        assert shown["pegs"] == [*pegs], shown
        assert (shown["exact"], shown["misplaced"]) == score("classic", self._code, pegs), shown
        assert player.view["you"]["points"] == player.points, player.view
        return acknowledged_at

    async def _call(self, guest: Guest, command: str, arguments: Json) -> Json:
        """Count each refusal, and try again where a client should."""
        self.commands += 1
        while not (answer := await guest.socket.ask(command, arguments))["ok"]:
            assert answer["error"]["code"] in WORTH_RETRYING, (command, answer)
            self.refused[answer["error"]["reason"]] += 1
            await asyncio.sleep(RETRY_SECONDS)
        return dict(answer)

    async def _spread(self, seconds: float, act: Callable[[Guest, float], Awaitable[T]]) -> list[T]:
        """Start each player's action when it is due, however slow the answers."""
        began = time.perf_counter()
        actions: list[Awaitable[T]] = []
        for player in self._random.sample(self.players, len(self.players)):
            due = began + seconds * len(actions) / len(self.players)
            await asyncio.sleep(due - time.perf_counter())
            # The loop's timers can fire up to a millisecond early.
            actions.append(asyncio.ensure_future(act(player, min(due, time.perf_counter()))))
        return await _all(actions)

    async def _everyone_sees(self, condition: Callable[[Guest], bool]) -> None:
        async with asyncio.timeout(SLICE_SECONDS):
            for guest in self._everyone:
                await guest.until(condition)


async def _all(work: Iterable[Awaitable[T]]) -> list[T]:
    async with asyncio.timeout(SLICE_SECONDS):
        return await asyncio.gather(*work)


def _place(entry: Json) -> tuple[int, int]:
    return entry["points"], entry["rank"]
