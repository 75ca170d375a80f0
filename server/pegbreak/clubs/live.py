"""A club while this process has a use for it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace

from pegbreak.clubs.days import Days
from pegbreak.clubs.messages import ClubOut, ClubUpdate
from pegbreak.clubs.rules import document, membership, views
from pegbreak.clubs.rules.describing import describe
from pegbreak.clubs.rules.roster import Enrolled, Roster
from pegbreak.clubs.rules.state import Club, Member
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import draw_club_id, parse_club_id
from pegbreak.common.timers import Alarm
from pegbreak.core.services import Services
from pegbreak.places.group import GroupPlace, skipping_damage, stored_members
from pegbreak.places.place import Change
from pegbreak.store import base
from pegbreak.store.base import AFTER_EVERY_SAVE, Job, News, Store

UPDATES_MS = 500
"""The least time between two pushes."""


class LiveClub(GroupPlace):
    kind = "club"
    is_in_own_places = False
    when_missing = Reason.NO_SUCH_CLUB
    draw_id = staticmethod(draw_club_id)
    parse_id = staticmethod(parse_club_id)
    roster: Roster
    """The newest known here, once it `is_loaded`."""

    def __init__(self, club_id: str, services: Services) -> None:
        super().__init__(club_id, services)
        self.days = Days(services.store.logs, club_id)
        self.limit = services.config.limits.club_members
        self._updates = Alarm(services.clock, self._push_updates)
        self._has_news = False

    def close(self) -> None:
        self._updates.turn_off()
        super().close()

    @staticmethod
    async def maker_if_unplayed(store: Store, place_id: str, saved: bytes) -> str | None:
        group = await store.groups.changes(place_id, AFTER_EVERY_SAVE)
        if group is None or group.revision > 1 or document.decode_club(place_id, saved).parties:
            return None
        members = await stored_members(store, place_id)
        return document.decode_member(members[0].document).owner if members else ""

    @staticmethod
    async def describe(store: Store, place_id: str, saved: bytes) -> list[str]:
        roster = Roster(document.decode_club(place_id, saved))
        for enrolled in _enrolled_from(place_id, await stored_members(store, place_id)):
            roster.put(enrolled)
        return list(describe(roster))

    @property
    def club(self) -> Club:
        return self.roster.club

    def knows(self, owner: str) -> bool:
        enrolled = self.roster.of([owner])
        return bool(enrolled and enrolled.member.is_in)

    async def create(self, title: str) -> bool:
        """Save a club with no members yet. Return False if its id is taken."""
        now = self.services.clock.now()
        head = document.encode_club(Club(self.id, 1, title, created=now, renewed=now))
        return await self._groups.save_head(self.id, None, head, document.KEPT_SECONDS)

    async def change_club(self, action: Callable[[Club], Club]) -> None:
        def decide(now: int) -> Change | None:
            if (after := action(self.club)) == self.club:
                return None
            head = document.encode_club(replace(after, version=after.version + 1))
            return Change(partial(self._save_head, head, document.lifetime(after, now)))

        await self.change(decide)

    async def save_member(self, key: str, action: Callable[[Member | None], Member]) -> None:
        def decide(_now: int) -> Change | None:
            before = enrolled.member if (enrolled := self.roster.by_key.get(key)) else None
            if before is None and key in self._members:
                raise Refusal(Reason.ROOM_DAMAGED)
            if (after := action(before)) == before:
                return None
            return Change(partial(self._write_member, key, after))

        await self.change(decide)

    async def change_member(self, key: str, action: Callable[[Member], Member]) -> None:
        def change(member: Member | None) -> Member:
            if member is None:
                raise Refusal(Reason.NO_SUCH_MEMBER)
            return action(member)

        await self.save_member(key, change)

    async def give_up(self, owner: str) -> None:
        await self.read()
        for enrolled in self.roster.all_of([owner]):
            await self.change_member(enrolled.key, membership.leave)

    async def drop_name(self, owners: Collection[str]) -> None:
        """A club keeps nothing of theirs."""
        for enrolled in self.roster.all_of(owners):
            await self._erase(enrolled)

    async def unite(self, owners: Collection[str]) -> None:
        """Merge a person's places into the first to arrive, so that all who try this agree."""
        held = [enrolled for enrolled in self.roster.all_of(owners) if enrolled.member.is_in]
        for spare in held[1:]:
            for day in spare.member.scores.days:
                if result := (await self.days.read(day)).results.get(spare.key):
                    await self.days.add(day, held[0].key, result, self.services.clock.now())
            await self.change_member(held[0].key, partial(membership.absorb, other=spare))
            await self._erase(spare)

    def announce(self) -> None:
        """Tell everyone of a change that was saved beside this copy."""
        self.services.store.publish(self._topic, b"")
        self._on_member_saved()

    async def _erase(self, enrolled: Enrolled) -> None:
        """The member goes last, so that this can be done again."""
        await self.days.erase(enrolled.key, enrolled.member.scores.days, self.services.clock.now())
        await self.change_member(enrolled.key, membership.forget)

    async def _write_member(self, key: str, member: Member, jobs: Sequence[Job]) -> bool:
        encoded, most = document.encode_member(member), self.roster.capacity(self.limit)
        return await self._save_member(key, encoded, most, None, jobs)

    def _hear(self, news: News) -> None:
        super()._hear(News("member") if news.kind == "note" else news)

    def _is_later(self, head: bytes) -> bool:
        return document.decode_club(self.id, head).version > self.club.version

    def _adopt(self, head: bytes | None, members: Sequence[base.Member]) -> None:
        club = self.club if head is None else document.decode_club(self.id, head)
        changed = list(_enrolled_from(self.id, members))
        self.roster = self.roster if self.is_loaded else Roster(club)
        self.roster.club = club
        for enrolled in changed:
            self.roster.put(enrolled)
        self._on_member_saved()

    def _on_member_saved(self) -> None:
        if self.audience:
            self._has_news = True
            self._updates.ring_by(0)

    async def _push_updates(self) -> None:
        if not self._has_news:
            return
        self._updates.rest_until(self.services.clock.now() + UPDATES_MS)
        await self._reload_or_name()
        self._has_news = False
        for player, group in list(self.audience.by_player.items()):
            connections = list(group.values())
            enrolled = self.roster.of(connections[0].owners) if player else None
            if enrolled and enrolled.member.is_in:
                self.audience.push(ClubUpdate(views.view_of(self.roster, enrolled)), group)
            elif player:
                self.audience.push(ClubOut(self.id), group)
                for connection in connections:
                    self.audience.remove(connection)
                    self.audience.add(connection, None)


def _enrolled_from(club_id: str, members: Iterable[base.Member]) -> Iterator[Enrolled]:
    for saved in members:
        with skipping_damage(f"Member m{saved.number} of club {club_id}"):
            yield Enrolled(saved.name, saved.number, document.decode_member(saved.document))
