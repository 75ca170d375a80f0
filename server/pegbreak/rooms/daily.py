"""Each player's room for the daily code, and how everyone did at it."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date

from aiohttp import web
from msgspec.structs import replace

from pegbreak.board.rules import MOST_ROWS
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.core.connection import Connection
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.places.facts import GameEnded
from pegbreak.places.feature import Feature
from pegbreak.places.kinds import find
from pegbreak.places.registry import Places
from pegbreak.rooms.entering import answer_for
from pegbreak.rooms.live import LiveRoom
from pegbreak.rooms.messages import DailyResults, InRoom
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.commands import EnterDaily
from pegbreak.rooms.rules.daily import daily_rooms, day_of, is_attempt_of, stand_in
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.transport.responses import json_response

KEPT_SECONDS = 30 * 24 * 60 * 60
MOST_STAND_INS = 4
"""For one daily room. Each is stored, so passing a seat on must not be a way to fill the store."""
_FAILED = 0
_KNOWN_AFTER_MS = 60 * 60 * 1000


class CountDaily(Work, frozen=True):
    """It goes by the room, which stays the same if the seat moves."""

    kind = "count-daily"
    before_ack = True
    day: str
    room: str
    rows: int
    """Those that a solved game took, or `_FAILED`."""


class Daily(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        services.due.when(GameEnded, _counting)
        services.due.handle(CountDaily, self._count)

    def routes(self) -> list[web.RouteDef]:
        return [web.get("/api/daily/{day}", self._results)]

    async def enter(self, connection: Connection, command: EnterDaily) -> InRoom:
        store, owner = self.services.store, connection.owner
        context = Context(self.services.clock.now(), self.services.random)
        day = day_of(context.now)
        candidates = daily_rooms(await store.secret_key(), day, owner)
        while True:
            fresh = decide.join(next(candidates), owner, command.name, context)
            with self.places.using(LiveRoom, fresh.id) as live:
                if (found := await find(store, fresh.id)) is None:
                    await self._allow_another(connection)
                    await live.create(fresh)
                elif found.kind == "party":
                    continue
                await live.read()
                if live.room.daily == day and live.room.continues_in:
                    return await self._enter(connection, live.room.continues_in)
                if is_attempt_of(live.room, day, owner):
                    return await self._enter(connection, live.id)

    async def _allow_another(self, connection: Connection) -> None:
        """A neighbour can use up the address with new tokens, but cannot give them a past."""
        if not self.services.gate.daily_rooms.try_to_take(connection.address):
            long_ago = self.services.clock.now() - _KNOWN_AFTER_MS
            if all(each.entered > long_ago for each in await self.places.own.of(connection.owner)):
                raise Refusal(Reason.TOO_MANY_NEW_ROOMS)
        await self.places.capacity.make_room()

    async def _enter(self, connection: Connection, room_id: str) -> InRoom:
        async with self.places.reading(LiveRoom, room_id) as live:
            # A finished game can still be looked at while the store is full.
            with suppress(StoreError):
                await live.confirm()
            answer = answer_for(live, await self.places.enter(connection, live))
            return replace(answer, lost="moved") if answer.seat is None else answer

    async def _count(self, work: CountDaily) -> None:
        tallies = self.services.store.tallies
        await tallies.enter(f"daily:{work.day}", work.room, work.rows, KEPT_SECONDS)

    async def _results(self, request: web.Request) -> web.Response:
        self.services.gate.admit(request)
        if not _is_a_day(day := request.match_info["day"]):
            raise Refusal(Reason.MALFORMED, detail="a day is written as 2026-12-25")
        failed, *solved = await self.services.store.tallies.counts(f"daily:{day}", MOST_ROWS + 1)
        return json_response(DailyResults(day, failed + sum(solved), solved, failed))


async def use_up_daily(services: Services, places: Places, owner: str, taken: Room) -> None:
    """Make a daily game that was taken over the owner's attempt, unless they have one."""
    if taken.daily and taken.players[0].transfers <= MOST_STAND_INS:
        room = stand_in(await services.store.secret_key(), taken, owner)
        with places.using(LiveRoom, room.id) as live:
            await live.create(room)


def _counting(game: GameEnded) -> Iterator[CountDaily]:
    for player in game.players:
        if game.daily and (board := player.board):
            rows = len(board.rows) if board.ending == "solved" else _FAILED
            yield CountDaily(game.daily, game.place, rows)


def _is_a_day(text: str) -> bool:
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat() == text
    return False
