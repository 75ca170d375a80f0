"""Carries out `player:forget`: the history goes, and the name leaves the places that hold it."""

import re
from collections import defaultdict
from contextlib import suppress

from pegbreak.common.errors import Refusal
from pegbreak.core.connection import Connection
from pegbreak.core.due import Work
from pegbreak.core.messages import Answer
from pegbreak.core.people import Forgotten
from pegbreak.core.person import Person
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.players.commands import Forget

MOST_PLACES = 1_000
"""Of those in the history, the latest. The others have long expired."""
_SERVERS_GAME = re.compile(r"([A-Z0-9]{6})/([0-9]{1,9})/([0-9])/(breaker|maker)~[0-9a-z]+")


class EraseHistory(Work, frozen=True):
    kind = "erase-history"
    person: str


class Forgetting(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        services.due.when(Forgotten, lambda fact: [EraseHistory(fact.person)])
        services.due.handle(EraseHistory, self._erase)

    async def forget(self, connection: Connection, _: Forget) -> Answer:
        await self.services.people.forget(connection)
        return Answer()

    async def _erase(self, work: EraseHistory) -> None:
        person = await self.services.people.find(work.person)
        if not any(device.forgotten for device in person.devices):
            return
        for place_id, parts in (await self._places_of(person)).items():
            with suppress(Refusal):
                async with self.places.reading_any(place_id) as place:
                    await place.drop_name(person.owners, parts)
        await self.services.histories.erase(person)

    async def _places_of(self, person: Person) -> dict[str, set[tuple[int, int]]]:
        """Only the history knows their seat in each game of a room that they have left."""
        parts = defaultdict[str, set[tuple[int, int]]](set)
        async for game in self.services.histories.ids(person.id):
            if found := _SERVERS_GAME.fullmatch(game):
                seat = int(found[3]) if found[4] == "breaker" else 1 - int(found[3])
                parts[found[1]].add((int(found[2]), seat))
        visited = await self.places.own.ever_of(*person.owners)
        return {place: parts[place] for place in (*visited, *list(parts)[-MOST_PLACES:])}
