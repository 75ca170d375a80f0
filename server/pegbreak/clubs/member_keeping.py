"""Keeps clubs in step with what becomes of a member: joining, linking and being forgotten."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from typing import NamedTuple

from pegbreak.board.entry import Entry
from pegbreak.clubs.counting import CountInClubs, Counting
from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.own_clubs import OwnClubs
from pegbreak.clubs.rules import membership
from pegbreak.common.errors import Refusal
from pegbreak.core.due import Work
from pegbreak.core.people import Forgotten, Joined
from pegbreak.core.person import Person
from pegbreak.core.services import Services
from pegbreak.places.registry import Places
from pegbreak.rooms.daily import daily_room_of
from pegbreak.rooms.facts import end_of
from pegbreak.rooms.rules.daily import date_of, has_ended_everywhere


class JoinedClub(NamedTuple):
    owner: str


class UpdateClubs(Work, frozen=True):
    """A person has a new club, or was linked. Each club gets one place, and today's game."""

    kind = "update-clubs"
    person: str


class LeaveClubs(Work, frozen=True):
    kind = "leave-clubs"
    person: str


class MemberKeeping:
    def __init__(
        self, services: Services, places: Places, own: OwnClubs, counting: Counting
    ) -> None:
        self._services = services
        self._places = places
        self._own = own
        self._counting = counting
        due = services.due
        due.when(JoinedClub, lambda fact: [UpdateClubs(fact.owner)])
        due.when(Joined, lambda fact: [UpdateClubs(fact.person)])
        due.when(Forgotten, lambda fact: [LeaveClubs(fact.person)])
        due.handle(UpdateClubs, self._update)
        due.handle(LeaveClubs, self._leave)

    async def _update(self, work: UpdateClubs) -> None:
        person = await self._services.people.find(work.person)
        held = [it for it in await self._own.of(person) if it.member.is_in]
        places_in = Counter(it.club for it in held)
        for it in held:
            if places_in[it.club] > 1 or it.member.owner != person.id:
                with suppress(Refusal):
                    await self._merge_places(person, it.club)
        for game in await self._current_games(person.owners) if held else ():
            with suppress(Refusal):
                await self._counting.count(CountInClubs(person.id, game))

    async def _merge_places(self, person: Person, club_id: str) -> None:
        """Leave them one place, under their id, which unlike a removed device stays theirs."""
        async with self._places.reading(LiveClub, club_id) as live:
            await live.unite(owners := person.owners)
            if (own := live.roster.require_member(owners)).member.owner != person.id:
                await self._own.put(person.id, club_id, own.key)
                await live.change_member(own.key, lambda it: membership.move(it, owners, person.id))

    async def _current_games(self, owners: tuple[str, ...]) -> list[Entry]:
        """From the rooms, since a device can add what it likes to a history."""
        now, key, games = self._services.clock.now(), await self._services.store.secret_key(), []
        for day in (str(date_of(now) + timedelta(days)) for days in (-1, 0, 1)):
            for owner in () if has_ended_everywhere(day, now) else owners:
                with suppress(Refusal):
                    room = await daily_room_of(self._places, owner, key, day)
                    players = end_of(room, now).players if room.phase == "over" else ()
                    games += [player.entry for player in players if player.owner in owners]
        return games

    async def _leave(self, work: LeaveClubs) -> None:
        person = await self._services.people.find(work.person)
        if person.has_asked_to_be_forgotten:
            for club_id in {held.club for held in await self._own.of(person)}:
                with suppress(Refusal):
                    async with self._places.reading(LiveClub, club_id) as live:
                        await live.drop_name(person.owners)
