"""Which clubs an owner has joined. It says where to look, and the club if they are still in."""

import asyncio
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.clubs.rules import document
from pegbreak.clubs.rules.state import Member
from pegbreak.common.clock import Clock
from pegbreak.common.durations import DAY, DAY_MS
from pegbreak.common.errors import DamagedStoreError, Reason, Refusal
from pegbreak.common.formats import FIRST, Document
from pegbreak.core.person import Person
from pegbreak.store.base import Store
from pegbreak.store.documents import Documents

MOST_CLUBS = 20
_MOST_REMEMBERED = 100
"""With those that they have left, which `player:forget` must find too."""
_RENEW_MS = 30 * DAY_MS
_TTL = 460 * DAY


class Membership(Struct, frozen=True):
    club: str
    key: str


class Memberships(Document):
    clubs: tuple[Membership, ...] = ()
    renewed: int = 0


class Held(NamedTuple):
    club: str
    key: str
    member: Member


class OwnClubs:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._groups = store.groups
        self._now = clock.now
        self._documents = Documents(store, "clubs", Memberships(FIRST), _TTL)

    async def listed(self, person: Person) -> list[Membership]:
        lists = [await self._read(owner) for owner in person.owners]
        return list(dict.fromkeys(it for each in lists for it in each))

    async def look_up(self, listed: Membership) -> Held | None:
        """Refuse a member who is damaged, or of a later release."""
        with suppress(DamagedStoreError):
            if saved := await self._groups.member(listed.club, listed.key):
                return Held(listed.club, listed.key, document.decode_member(saved))
        return None

    async def of(self, person: Person) -> list[Held]:
        """Return every place that is this person's, whether or not they are still in it."""
        found = await self._readable(await self.listed(person))
        return [held for held in found if held.member.owner in person.owners]

    async def current(self, person: Person) -> list[Held]:
        """Return one place for each club that they are in."""
        present = [held for held in await self.of(person) if held.member.is_in]
        return list({held.club: held for held in reversed(present)}.values())[::-1]

    async def require_room(self, person: Person, club: str = "") -> None:
        if len({held.club for held in await self.current(person)} - {club}) >= MOST_CLUBS:
            raise Refusal(Reason.TOO_MANY_CLUBS, limit=MOST_CLUBS)

    async def lists(self, owner: str, club: str, key: str) -> bool:
        return Membership(club, key) in await self._read(owner)

    async def put(self, owner: str, club: str, key: str) -> None:
        await self._append(owner, lambda _: Membership(club, key))

    async def key_for(self, owner: str, club: str, is_taken: Callable[[str], bool]) -> str:
        """List a key to join under. Of two joins at once, both get the first one's."""

        def choose(listed: Iterable[Membership]) -> Membership:
            unused = (it for it in listed if it.club == club and not is_taken(it.key))
            return next(unused, Membership(club, secrets.token_hex(5)))

        return (await self._append(owner, choose)).key

    async def _append(
        self, owner: str, choose: Callable[[Iterable[Membership]], Membership]
    ) -> Membership:
        spare: list[Membership] = []
        if len(known := await self._read(owner)) >= _MOST_REMEMBERED:
            found = await self._readable(known)
            present = {it.key for it in found if it.member.is_in and it.member.owner == owner}
            spare = [it for it in known if it.key not in present][:1]

        def appended(listed: Memberships) -> Memberships:
            last = choose(listed.clubs)
            others = (it for it in listed.clubs if it != last and it not in spare)
            return Memberships(FIRST, (*others, last), self._now())

        return (await self._documents.change(owner, appended)).clubs[-1]

    async def _read(self, owner: str) -> tuple[Membership, ...]:
        listed, now = await self._documents.read(owner), self._now()
        if listed.clubs and now > listed.renewed + _RENEW_MS:
            await self._documents.change(owner, lambda it: replace(it, renewed=now))
        return listed.clubs

    async def _readable(self, memberships: Iterable[Membership]) -> list[Held]:
        async def look_up(listed: Membership) -> Held | None:
            with suppress(Refusal):
                return await self.look_up(listed)
            return None

        return list(filter(None, await asyncio.gather(*map(look_up, memberships))))
