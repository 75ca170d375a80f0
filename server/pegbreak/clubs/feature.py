"""Carries out the commands by which one comes to a club, and leaves it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from urllib.parse import quote

from aiohttp import web
from msgspec import UNSET

from pegbreak.clubs.counting import Counting
from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.member_keeping import JoinedClub, MemberKeeping
from pegbreak.clubs.messages import ClubLook, InClub
from pegbreak.clubs.own_clubs import OwnClubs
from pegbreak.clubs.party_keeping import PartyKeeping
from pegbreak.clubs.rules import commands, membership, views
from pegbreak.clubs.rules.roster import Enrolled, Roster
from pegbreak.clubs.rules.state import Member
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import clean_name, clean_title
from pegbreak.common.room_id import parse_club_id
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.person import Person
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.rooms.rules.commands import OfferSeat
from pegbreak.transport.qr import qr_code
from pegbreak.transport.responses import read_body


class Clubs(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._own = OwnClubs(services.store, services.clock)
        places.add_kind(LiveClub)
        MemberKeeping(services, places, self._own, Counting(services, places, self._own))
        PartyKeeping(services, places)

    def routes(self) -> list[web.RouteDef]:
        path = "/api/clubs/{id}/qr.svg"
        return [web.get(path, self._qr_code), web.post(path, self._qr_code)]

    @asynccontextmanager
    async def as_member(
        self, connection: Connection, command: commands.ClubCommand
    ) -> AsyncIterator[tuple[LiveClub, Enrolled]]:
        async with self.places.reading(LiveClub, command.club) as live:
            yield live, live.roster.require_member(connection.owners)

    @asynccontextmanager
    async def as_leader(
        self, connection: Connection, command: commands.ClubCommand
    ) -> AsyncIterator[LiveClub]:
        async with self.places.reading(LiveClub, command.club) as live:
            live.roster.require_leader(connection.owners)
            yield live

    async def create(self, connection: Connection, command: commands.CreateClub) -> InClub:
        title, name = clean_title(command.title), clean_name(command.name)
        await self._own.require_room(connection.person)
        async with self.places.creating(LiveClub, connection, lambda it: it.create(title)) as live:
            await live.read()
            await self._admit(live, connection, name)
            return await self._enter(live, connection)

    async def look(self, _: Connection, command: commands.LookAtClub) -> ClubLook:
        secret, now = command.transfer, self.services.clock.now()
        async with self.places.reading(LiveClub, command.club) as live:
            enrolled = membership.offered(live.roster, secret, now) if secret else None
            return ClubLook(
                views.card_of(live.roster), views.who_is(enrolled) if enrolled else UNSET
            )

    async def join(self, connection: Connection, command: commands.JoinClub) -> InClub:
        name = None if command.name is None else clean_name(command.name)
        async with self.places.reading(LiveClub, command.club) as live:
            if command.transfer:
                await self._take_over(live, connection, command.transfer)
            elif not command.resume:
                await self._admit(live, connection, name)
            return await self._enter(live, connection)

    async def leave(self, connection: Connection, command: commands.ClubCommand) -> Answer:
        """Not by `Places.leave`: a connection that was once put out is no spectator here."""
        async with self.places.reading(LiveClub, command.club) as live:
            own = live.roster.of(connection.owners)
            if not (own and own.member.status == "left"):
                own = live.roster.require_member(connection.owners)
            await live.give_up(own.member.owner)
            self.services.histories.tell_of_places(connection.person)
            if self.places.of(connection) is live:
                self.places.step_out(connection)
        return Answer()

    async def _admit(self, live: LiveClub, connection: Connection, name: str | None) -> None:
        def join(member: Member | None) -> Member:
            now = self.services.clock.now()
            return membership.join(live.roster, member, connection.owner, name, now, live.limit)

        def is_anothers(key: str) -> bool:
            enrolled = live.roster.by_key.get(key)
            return bool(enrolled and enrolled.member.owner not in connection.owners)

        known = live.roster.of(connection.owners)
        if known and known.member.is_in:
            await live.save_member(known.key, join)
            return
        # A refusal must change nothing.
        join(known.member if known else None)
        await self._own.require_room(connection.person, live.id)
        if known:
            await self._own.put(known.member.owner, live.id, key := known.key)
        else:
            key = await self._own.key_for(connection.owner, live.id, is_anothers)
        async with self.services.due.followed_by(live.id, JoinedClub(connection.owner)):
            await live.save_member(key, join)

    async def _take_over(self, live: LiveClub, connection: Connection, secret: str) -> None:
        """One save decides it. A repeat finds the offer used up, and its sender a member."""
        own, owner = live.roster.of(connection.owners), connection.owner
        if (enrolled := membership.offered(live.roster, secret, self.services.clock.now())) is None:
            if not (own and own.member.is_in):
                raise Refusal(Reason.OFFER_GONE)
            return
        if own and own.member.is_in and live.roster.leads(own) and own.key != enrolled.key:
            raise Refusal(Reason.LEADS_ALREADY)
        await self._own.require_room(connection.person, live.id)
        await self._own.put(owner, live.id, enrolled.key)
        async with self.services.due.followed_by(live.id, JoinedClub(owner)):
            await live.change_member(
                enrolled.key, lambda it: membership.hand_over(it, secret, owner)
            )

    async def _enter(self, live: LiveClub, connection: Connection) -> InClub:
        await live.read()
        own = live.roster.require_member(connection.owners)
        # The others can keep a club for longer than an absent member's list of clubs lasts.
        if not await self._own.lists(owner := own.member.owner, live.id, own.key):
            async with self.services.due.followed_by(live.id, JoinedClub(owner)):
                await self._own.put(owner, live.id, own.key)
        await self.places.enter(connection, live)
        return InClub(views.view_of(live.roster, live.roster.require_member(connection.owners)))

    async def _qr_code(self, request: web.Request) -> web.Response:
        self.services.gate.admit(request)
        path = f"/c/{parse_club_id(request.match_info['id'])}"
        if request.method == "POST":
            offer = await read_body(request, OfferSeat)
            path += f"#member={quote(offer.secret, errors='replace')}"
        return qr_code(self.services.config, request, path)


async def clubs_of(places: Places, person: Person) -> AsyncIterator[tuple[Roster, Enrolled]]:
    """Yield each club that a person is in, with their place there, by order of joining."""
    for held in await OwnClubs(places.services.store, places.services.clock).current(person):
        with suppress(Refusal):
            async with places.reading(LiveClub, held.club) as live:
                found = live.roster, live.roster.require_member(person.owners)
            yield found
