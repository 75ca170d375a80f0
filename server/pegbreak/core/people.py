"""Finds the person behind a token, changes people, and keeps their connections told."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from pegbreak.common.clock import Clock
from pegbreak.common.durations import DAY, HOUR_MS
from pegbreak.common.errors import Reason, Refusal, StoreError
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.tasks import Tasks
from pegbreak.core.connection import Connection
from pegbreak.core.due import DueWork, Work
from pegbreak.core.person import Person
from pegbreak.store.base import News, Store
from pegbreak.store.documents import Documents
from pegbreak.store.keys import Key

_RENEW_MS = 30 * 24 * HOUR_MS
_TTL = 460 * DAY
"""Longer than a history, which a relaxed game can renew a month after its player's last visit."""
_TOPIC = Key("people")
_AT_ONCE = 200

Change = Callable[[Person], Person]


class Joined(NamedTuple):
    """This person may have become part of another."""

    person: str


class Forgotten(NamedTuple):
    person: str


class _Changed(NamedTuple):
    person: str


class TellDevices(Work, frozen=True):
    kind = "tell-devices"
    person: str


class Recovery(Document):
    """Kept under the hash of a recovery key. The person says whether that key still works."""

    person: str = ""
    renewed: int = 0


class People:
    def __init__(self, store: Store, clock: Clock, due: DueWork) -> None:
        self.listeners: list[Callable[[Connection], None]] = []
        """Each hears of a connection whose person has changed."""
        self._store = store
        self._now = clock.now
        self._due = due
        self._people = Documents(store, "person", Person(FIRST, ""), _TTL)
        self._recoveries = Documents(store, "recovery", Recovery(FIRST), _TTL)
        self._connections: dict[str, set[Connection]] = {}
        self._tasks = Tasks(expected=(StoreError, Refusal))
        due.when(_Changed, lambda fact: [TellDevices(fact.person)])
        due.handle(TellDevices, self._tell_devices)
        store.subscribe(_TOPIC, self._hear)

    def close(self) -> None:
        self._tasks.cancel()

    # Who is who

    async def find(self, owner: str) -> Person:
        """Return the person that this owner belongs to, even if its device was removed."""
        person = await self._people.read(owner)
        while person.joined:
            if person.since:
                await self._hand_over(person)
            person = await self._people.read(person.joined)
            if not person.id:
                # The store has lost whom they joined, and they can only go on alone.
                await self._people.erase(owner)
        return person if person.id else Person.alone(owner)

    async def with_recovery(self, key: str) -> Person | None:
        owner = (await self._recoveries.read(key)).person
        return person if owner and key in (person := await self.find(owner)).recoveries else None

    def add(self, connection: Connection) -> None:
        self._connections.setdefault(connection.device, set()).add(connection)

    def remove(self, connection: Connection) -> None:
        self._connections[connection.device].remove(connection)
        if not self._connections[connection.device]:
            del self._connections[connection.device]

    async def identify(self, connection: Connection) -> None:
        while (changes := connection.person_changes) != connection.person_changes_read:
            person = await self._note_visit(await self.find(connection.device), connection)
            if changes == connection.person_changes != connection.person_changes_read:
                before, was_known = connection.person, connection.person_changes_read > 0
                connection.person, connection.person_changes_read = person, changes
                connection.is_removed = person.device(connection.device) is None
                if connection.is_removed or (was_known and person != before):
                    for listener in self.listeners:
                        listener(connection)

    def identify_again(self, owners: Iterable[str]) -> None:
        """Have the connections of these devices identified again, before their next command."""
        affected = [each for owner in owners for each in self._connections.get(owner, ())]
        for connection in affected:
            connection.person_changes += 1
        if known := [connection for connection in affected if connection.person_changes_read]:
            self._tasks.start(self._identify_all(known))

    # Changes. Each is saved, and every process has been told, when it returns.

    async def link(self, one: Person, other: Person) -> None:
        """Make one person of two, who may have changed since they were found."""
        while one.id != other.id:
            both = [await self._change(person.id, _unchanged) for person in (one, other)]
            if not any(person.joined for person in both):
                elder, younger = sorted(both, key=lambda person: (person.since, person.id))
                await self._join(younger.id, elder.id)
            one, other = await self.find(one.id), await self.find(other.id)

    async def unlink(self, connection: Connection, owner: str) -> None:
        await self._change_own(connection, lambda person: person.without(owner))

    async def set_recovery(self, connection: Connection, key: str) -> None:
        await self._recoveries.put(key, Recovery(FIRST, connection.owner, self._now()))
        await self._change_own(connection, lambda person: replace(person, recoveries=(key,)))

    async def forget(self, connection: Connection) -> None:
        now, fact = self._now(), Forgotten(connection.owner)
        await self._change_own(connection, lambda person: person.forgotten(now), fact)

    async def introduce(self, device: str, label: str) -> Person:
        """Save a device with its label, since it is about to be one of several."""
        return await self._change_as(device, label, _unchanged)

    async def _change_own(self, connection: Connection, change: Change, *facts: object) -> None:
        async with self._due.followed_by(connection.owner, *facts, _Changed(connection.owner)):
            await self._change_as(connection.device, connection.label, change)

    async def _change_as(self, device: str, label: str, change: Change) -> Person:
        def if_theirs(person: Person) -> Person:
            if person.device(device) is None:
                raise Refusal(Reason.DEVICE_REMOVED)
            return change(person.seen(device, label, self._now()))

        return await self._change_whoever(device, if_theirs)

    async def _join(self, younger: str, elder: str) -> None:
        """One save decides it. Whoever next finds the younger does the rest."""
        async with self._due.followed_by(younger, Joined(younger), _Changed(younger)):
            await self._change(younger, lambda person: replace(person, joined=elder))

    async def _hand_over(self, younger: Person) -> None:
        await self._change_whoever(younger.joined, lambda elder: elder.joined_by(younger))
        await self._people.put(younger.id, Person.leading(younger.id, younger.joined))

    async def _change_whoever(self, owner: str, change: Change) -> Person:
        while (person := await self._change((await self.find(owner)).id, change)).joined:
            pass
        return person

    async def _change(self, person_id: str, change: Change) -> Person:
        """One who has joined another meanwhile comes back unchanged."""
        first = replace(Person.alone(person_id), since=self._now(), renewed=self._now())
        person = await self._people.change(
            person_id, lambda held: held if held.joined else change(held if held.id else first)
        )
        await self._people.wait_for_replicas(person_id)
        return person

    async def _note_visit(self, person: Person, connection: Connection) -> Person:
        """A store that takes no writes keeps nobody out."""
        now, device = self._now(), person.device(connection.device)
        with suppress(StoreError):
            if device and person.since and now > device.last_seen + HOUR_MS:
                renewed = await self._renew(person, now)
                return await self._change_whoever(
                    person.id,
                    lambda it: replace(
                        it.seen(device.owner, connection.label, now), renewed=renewed
                    ),
                )
        return person

    async def _renew(self, person: Person, now: int) -> int:
        """Return when that was last done."""
        if now < person.renewed + _RENEW_MS:
            return person.renewed
        for owner in person.owners[1:]:
            await self._people.put(owner, replace(Person.leading(owner, person.id), renewed=now))
        for key in person.recoveries:
            await self._recoveries.put(key, Recovery(FIRST, person.id, now))
        return now

    # Telling connections

    async def _tell_devices(self, work: TellDevices) -> None:
        owners = (await self.find(work.person)).owners
        self._store.publish(_TOPIC, msgspec.json.encode(owners), even_if_alone=True)
        self.identify_again(owners)

    def _hear(self, news: News) -> None:
        if news.kind == "missed":
            self.identify_again(self._connections)
        else:
            # A later release may send other notes.
            with suppress(msgspec.DecodeError):
                self.identify_again(msgspec.json.decode(news.content, type=list[str]))

    async def _identify_all(self, connections: list[Connection]) -> None:
        for start in range(0, len(connections), _AT_ONCE):
            await asyncio.gather(*map(self.identify, connections[start : start + _AT_ONCE]))


def _unchanged(person: Person) -> Person:
    return person
