"""Brings each daily result into its player's clubs, and follows what becomes of a player."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from msgspec.structs import replace

from pegbreak.board.entry import Entry as Game
from pegbreak.board.entry import pegs_of
from pegbreak.clubs.days import Days
from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.own_clubs import Held, OwnClubs
from pegbreak.clubs.rules import document, membership, views
from pegbreak.clubs.rules.results import DailyResult
from pegbreak.common.errors import Refusal
from pegbreak.common.formats import FIRST
from pegbreak.core.due import Work
from pegbreak.core.people import Forgotten, Joined
from pegbreak.core.person import Person
from pegbreak.core.services import Services
from pegbreak.parties.rules.slips import slips_in
from pegbreak.places.facts import GameEnded
from pegbreak.places.registry import Places
from pegbreak.rooms.daily import daily_room_of
from pegbreak.rooms.facts import end_of
from pegbreak.rooms.rules.daily import day_of, has_ended_everywhere
from pegbreak.store.keys import place_key
from pegbreak.store.saving import Saving, decide_and_save


class JoinedClub(NamedTuple):
    owner: str


class CountInClubs(Work, frozen=True):
    kind = "count-in-clubs"
    owner: str
    game: Game


class UpdateClubs(Work, frozen=True):
    """A person has a new club, or was linked. Each club gets one place, and today's game."""

    kind = "update-clubs"
    person: str


class LeaveClubs(Work, frozen=True):
    kind = "leave-clubs"
    person: str


class Counting:
    def __init__(self, services: Services, places: Places, own: OwnClubs) -> None:
        self._services = services
        self._store = services.store
        self._places = places
        self._own = own
        due = services.due
        due.when(GameEnded, _for_a_daily_game)
        due.when(JoinedClub, lambda fact: [UpdateClubs(fact.owner)])
        due.when(Joined, lambda fact: [UpdateClubs(fact.person)])
        due.when(Forgotten, lambda fact: [LeaveClubs(fact.person)])
        due.handle(CountInClubs, self._count)
        due.handle(UpdateClubs, self._update)
        due.handle(LeaveClubs, self._leave)

    async def _count(self, work: CountInClubs) -> None:
        for held in await self._own.current(await self._services.people.find(work.owner)):
            await self._count_in(held, work.game)

    async def _count_in(self, held: Held, game: Game) -> None:
        """It reads only this member, so it costs the same in a club of any size."""
        day, now = game.day, self._services.clock.now()
        if not (day and game.code) or game.ending == "unseen" or held.member.scores.has(day):
            return
        result = DailyResult(FIRST, game.code, game.guesses, game.ending)
        await Days(self._store.logs, held.club).add(day, held.key, result, now)
        points = views.points_for(game.rules, len(game.guesses), game.ending)
        slips = len(
            list(slips_in(game.rules, pegs_of(game.code), list(map(pegs_of, game.guesses))))
        )
        groups, head, saved = self._store.groups, None, None

        async def reload() -> None:
            nonlocal head, saved
            head = await self._store.load(place_key(held.club))
            saved = await groups.member(held.club, held.key)

        async def write(head: bytes, after: bytes) -> bool:
            return bool(await groups.save_member(held.club, head, held.key, saved, after, 0))

        def decide() -> Saving | None:
            if not (head and saved and (member := document.decode_member(saved)).is_in):
                return None
            scores = member.scores.with_day(day, points, slips)
            return write(head, document.encode_member(replace(member, scores=scores)))

        with suppress(Refusal):
            await self._keep_alive(held.club)
            await decide_and_save(decide, reload)
        if isinstance(live := self._places.live("club", held.club), LiveClub):
            live.announce()

    async def _keep_alive(self, club_id: str) -> None:
        """If another saves the club first, the next result does this."""
        now, head = self._services.clock.now(), await self._store.load(place_key(club_id))
        if head and now > (club := document.decode_club(club_id, head)).renewed + document.RENEW_MS:
            renewed = document.encode_club(replace(club, version=club.version + 1, renewed=now))
            await self._store.groups.save_head(club_id, head, renewed, document.KEPT_SECONDS)

    async def _update(self, work: UpdateClubs) -> None:
        person = await self._services.people.find(work.person)
        held = [it for it in await self._own.of(person) if it.member.is_in]
        places_in = Counter(it.club for it in held)
        for it in held:
            if places_in[it.club] > 1 or it.member.owner != person.id:
                with suppress(Refusal):
                    await self._settle(person, it.club)
        for game in await self._current_games(person.owners) if held else ():
            await self._count(CountInClubs(person.id, game))

    async def _settle(self, person: Person, club_id: str) -> None:
        """Leave them one place, under their id, which unlike a removed device stays theirs."""
        async with self._places.reading(LiveClub, club_id) as live:
            await live.unite(owners := person.owners)
            if (own := live.roster.require_member(owners)).member.owner != person.id:
                await self._own.put(person.id, club_id, own.key)
                await live.change_member(own.key, lambda it: membership.move(it, owners, person.id))

    async def _current_games(self, owners: tuple[str, ...]) -> list[Game]:
        """From the rooms, since a device can add what it likes to a history."""
        now, key, games = self._services.clock.now(), await self._store.secret_key(), []
        today = date.fromisoformat(day_of(now))
        for day in (str(today + timedelta(days)) for days in (-1, 0, 1)):
            for owner in () if has_ended_everywhere(day, now) else owners:
                with suppress(Refusal):
                    room = await daily_room_of(self._places, owner, key, day)
                    players = end_of(room, now).players if room.phase == "over" else ()
                    games += [player.entry for player in players if player.owner in owners]
        return games

    async def _leave(self, work: LeaveClubs) -> None:
        person = await self._services.people.find(work.person)
        if any(device.forgotten for device in person.devices):
            for club_id in {held.club for held in await self._own.of(person)}:
                with suppress(Refusal):
                    async with self._places.reading(LiveClub, club_id) as live:
                        await live.drop_name(person.owners)


def _for_a_daily_game(game: GameEnded) -> Iterator[CountInClubs]:
    for player in game.players if game.daily else ():
        yield CountInClubs(player.owner, player.entry)
