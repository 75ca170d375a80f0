"""Carries out the `history:` commands, and tells those who have listed a history of its changes."""

from collections.abc import Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Self

from msgspec import UNSET

from pegbreak.board.entry import check_entry
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.secrets import fingerprint
from pegbreak.core import log_entries
from pegbreak.core.connection import Connection
from pegbreak.core.histories import TTL, Changed
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.players import commands
from pegbreak.store.base import LogEntry
from pegbreak.transport.limits import SharedRate

UPLOADS_STOP_AT = 0.8
"""Of `Histories.fullness`. What a device has can wait there, unlike the server's own games."""


class Cursor(NamedTuple):
    """The last entry that a device has read. Its name shows whether the log still has that."""

    log: str
    number: int = 0
    name: str = ""

    def __str__(self) -> str:
        return f"{self.log}:{self.number}:{self.name}"

    @classmethod
    def start_of(cls, person: str) -> Self:
        return cls(fingerprint(f"log {person}")[:8])

    @classmethod
    def read(cls, text: str) -> Self:
        with suppress(ValueError):
            log, number, name = text.encode().decode().split(":", 2)
            return cls(log, max(0, int(number)), name)
        raise Refusal(Reason.MALFORMED, detail="`after` is the `next` of an earlier answer")


class History(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._histories = services.histories
        self._logs = services.store.logs
        self._followed: dict[Connection, str] = {}
        self._followers: dict[str, set[Connection]] = {}
        services.people.listeners.append(self._on_person_changed)

    def on_disconnect(self, connection: Connection) -> None:
        self._unfollow(connection)

    async def list_changes(
        self, connection: Connection, command: commands.ListHistory
    ) -> commands.HistoryPage:
        person, device = connection.owner, connection.person.device(connection.device)
        start = Cursor.start_of(person)
        asked = Cursor.read(command.after) if command.after else start
        self._follow(connection)
        cursor = asked if asked.log == start.log and await self._has(person, asked) else start
        page = await self._logs.read(person, cursor.number)
        self._logs.renew(person, TTL)
        last = (
            cursor._replace(number=page.last, name=page.entries[-1].name)
            if page.entries
            else cursor
        )
        return commands.HistoryPage(
            *log_entries.unpack(page.entries),
            next=str(last),
            more=page.more,
            reset=cursor != asked or UNSET,
            forgotten=(device and device.forgotten) or UNSET,
            full=await self._is_full() or UNSET,
        )

    async def add(self, connection: Connection, command: commands.AddGames) -> Answer:
        for game in command.games:
            check_entry(game)
        return await self._upload(connection, map(log_entries.of_game, command.games))

    async def set_values(self, connection: Connection, command: commands.SetValues) -> Answer:
        return await self._upload(connection, map(log_entries.of_value, command.values))

    async def delete(self, connection: Connection, command: commands.DeleteGames) -> Answer:
        entries = _written(map(log_entries.of_deletion, command.ids))
        return await self._append(connection, entries, self.services.gate.deletions)

    async def _upload(self, connection: Connection, entries: Iterable[LogEntry]) -> Answer:
        written = _written(entries)
        if await self._is_full():
            raise Refusal(Reason.HISTORY_FULL)
        return await self._append(connection, written, self.services.gate.uploads)

    async def _append(
        self, connection: Connection, entries: list[LogEntry], allowance: SharedRate
    ) -> Answer:
        """Only what makes the store larger counts, so a repeat or a changed setting is free."""
        if entries:
            allowance.check(connection.address, connection.owner)
            _, added = await self._histories.append(connection.owner, entries)
            allowance.count(connection.address, connection.owner, amount=added / 1000)
        return Answer()

    async def _is_full(self) -> bool:
        return await self._histories.fullness() >= UPLOADS_STOP_AT

    async def _has(self, person: str, cursor: Cursor) -> bool:
        """An entry that was replaced since has a later number."""
        if not cursor.number:
            return True
        return (await self._logs.number_of(person, cursor.name) or 0) >= cursor.number

    def _on_person_changed(self, connection: Connection) -> None:
        if connection.is_removed:
            self._unfollow(connection)
        elif connection in self._followed:
            self._follow(connection)
            self._tell([connection], "history")

    def _follow(self, connection: Connection) -> None:
        person = connection.owner
        if (
            self._followed.get(connection) == person
            or connection.is_closed
            or connection.is_removed
        ):
            return
        self._unfollow(connection)
        if person not in self._followers:
            self._followers[person] = set()
            self._histories.follow(person, partial(self._tell, self._followers[person]))
        self._followers[person].add(connection)
        self._followed[connection] = person

    def _unfollow(self, connection: Connection) -> None:
        if person := self._followed.pop(connection, None):
            self._followers[person].remove(connection)
            if not self._followers[person]:
                del self._followers[person]
                self._histories.unfollow(person)

    def _tell(self, connections: Iterable[Connection], changed: Changed) -> None:
        push = commands.HistoryUpdate() if changed == "history" else commands.SeatUpdate()
        self.services.wire.push([each.id for each in connections], push.event, push)


def _written(entries: Iterable[LogEntry]) -> list[LogEntry]:
    """JSON can spell half a surrogate pair, or nest without end, and no store can keep that."""
    try:
        return [entry for entry in entries if entry.name.encode()]
    except (UnicodeError, RecursionError):
        raise Refusal(Reason.MALFORMED, detail="it holds something that is not text") from None
