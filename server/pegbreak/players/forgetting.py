"""Carries out `player:forget`: the history goes, and the name leaves the places that hold it."""

import re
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
_SERVERS_GAME = re.compile(r"([A-Z0-9]{6})/.+~")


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
        if not person.has_asked_to_be_forgotten:
            return
        for place_id in await self._places_of(person):
            with suppress(Refusal):
                async with self.places.reading_any(place_id) as place:
                    await place.drop_name(person.owners)
        await self.services.histories.erase(person)

    async def _places_of(self, person: Person) -> set[str]:
        """The history has the rooms that they left long ago."""
        games = [_SERVERS_GAME.match(game) async for game in self.services.histories.ids(person.id)]
        played = list(dict.fromkeys(found[1] for found in games if found))
        return {*await self.places.own.ever_of(*person.owners), *played[-MOST_PLACES:]}
