"""Each player's room for the daily code, and how everyone did at it."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date

from aiohttp import web
from msgspec.structs import replace

from pegbreak.board.rules import MOST_ROWS
from pegbreak.common.durations import DAY, HOUR_MS
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.names import clean_name
from pegbreak.common.rudeness import spells_something_rude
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
from pegbreak.rooms.rules.daily import (
    daily_rooms,
    day_of,
    has_begun_anywhere,
    has_ended_everywhere,
    is_attempt_of,
    likely_rooms,
    stand_in,
)
from pegbreak.rooms.rules.entries import daily_entry_id
from pegbreak.rooms.rules.state import Context, Room
from pegbreak.transport.responses import json_response

KEPT_SECONDS = 30 * DAY
MOST_STAND_INS = 4
"""For one daily room. Each is stored, so passing a seat on must not be a way to fill the store."""
_FAILED = 0
_KNOWN_AFTER_MS = HOUR_MS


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
        context = Context(self.services.clock.now(), self.services.random)
        day = command.day.isoformat() if command.day else day_of(context.now)
        name = clean_name(command.name)
        if not has_begun_anywhere(day, context.now):
            raise Refusal(Reason.DAY_NOT_BEGUN)
        key, owners = await self.services.store.secret_key(), connection.owners
        while True:
            rooms = {owner: await daily_room_of(self.places, owner, key, day) for owner in owners}
            if attempts := [room for room in rooms.values() if room.version]:
                # Each of two devices may have had one before they were linked.
                furthest = max(attempts, key=lambda room: _progress(room, owners))
                return await self._enter(connection, furthest.id)
            if has_ended_everywhere(day, context.now):
                await self._require_unplayed(connection, key, day)
            fresh = decide.join(
                rooms[connection.owner], connection.owner, name, context, bot=connection.is_bot
            )
            await self._allow_another(connection)
            with self.places.using(LiveRoom, fresh.id) as live:
                await live.create(fresh)

    async def _require_unplayed(self, connection: Connection, key: bytes, day: str) -> None:
        """The history outlasts the room."""
        for owner in connection.owners:
            for room in likely_rooms(key, day, owner):
                if await self.services.histories.has(connection.owner, daily_entry_id(room)):
                    raise Refusal(Reason.DAILY_PLAYED)

    async def _allow_another(self, connection: Connection) -> None:
        """A neighbour can use up the address with new tokens, but cannot give them a past."""
        if not self.services.gate.daily_rooms.try_to_take(connection.address):
            long_ago = self.services.clock.now() - _KNOWN_AFTER_MS
            if all(one.entered > long_ago for one in await self.places.own.of(*connection.owners)):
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


async def use_up_daily(places: Places, owner: str, taken: Room) -> None:
    """Make a daily game that was taken over the owner's attempt, unless they have one."""
    if taken.daily and taken.players[0].transfers <= MOST_STAND_INS:
        key = await places.services.store.secret_key()
        with suppress(Refusal):
            if not (own := await daily_room_of(places, owner, key, taken.daily)).version:
                with places.using(LiveRoom, own.id) as live:
                    await live.create(stand_in(own, taken))


async def daily_room_of(places: Places, owner: str, key: bytes, day: str) -> Room:
    """Return this owner's attempt, or else the empty room in which to make one."""
    for empty in daily_rooms(key, day, owner):
        found = await find(places.services.store, empty.id)
        if found is None and not spells_something_rude(empty.id):
            break
        if found is None or found.kind == "party":
            continue
        async with places.reading(LiveRoom, empty.id) as live:
            room = live.room
        if room.daily == day and room.continues_in:
            async with places.reading(LiveRoom, room.continues_in) as live:
                return live.room
        if is_attempt_of(room, day, owner):
            return room
    return empty


def _progress(room: Room, owners: Collection[str]) -> tuple[bool, bool, int]:
    is_theirs = any(player.owner in owners for player in room.players.values())
    return is_theirs, room.phase == "over", len(room.boards[0].rows)


def _counting(game: GameEnded) -> Iterator[CountDaily]:
    if game.daily:
        for entry in (player.entry for player in game.players):
            rows = len(entry.guesses) if entry.ending == "solved" else _FAILED
            yield CountDaily(game.daily, game.place, rows)


def _is_a_day(text: str) -> bool:
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat() == text
    return False
