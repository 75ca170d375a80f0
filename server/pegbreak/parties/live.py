"""A party while this process has a use for it."""

import asyncio
from collections.abc import Callable, Collection, Sequence
from functools import partial

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.tasks import SharedCall
from pegbreak.common.timers import Alarm
from pegbreak.core.connection import Connection
from pegbreak.core.roll_call import QUICK_PATIENCE
from pegbreak.core.services import Services
from pegbreak.parties.rules import clock, document, playing, views
from pegbreak.parties.rules.describing import describe
from pegbreak.parties.rules.entries import ends_before_the_round, entry_of
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.state import Moment, Party, Player
from pegbreak.parties.updates import Updates
from pegbreak.places.facts import (
    Finisher,
    GameEnded,
    PartyChanged,
    PartyEnded,
    PartyMade,
    RoundEnded,
)
from pegbreak.places.group import GroupPlace, skipping_damage, stored_members
from pegbreak.places.place import Change, Interest
from pegbreak.store.base import AFTER_EVERY_SAVE, Job, Member, Store

ABSENT_MS = 2_000
"""For how long a roll call holds."""
STANDINGS_MS = 600
"""The least time between two pushes of the standings."""
_CROWD, _CROWD_STANDINGS_MS = 2_000, 1_500
"""The same for a party of more players than that."""
_ANY_NUMBER = 2**31

PlayerAction = Callable[[Party, Player | None, Moment], Player | None]


class LiveParty(GroupPlace):
    kind = "party"
    roster: Roster
    """The newest known here, once it `is_loaded`."""

    def __init__(self, party_id: str, services: Services) -> None:
        super().__init__(party_id, services)
        self.updates = Updates(self.audience, services, lambda: self.is_full)
        self._limit = services.config.limits.party_players
        self._ending = asyncio.Lock()
        self._standings = Alarm(services.clock, self._push_standings)
        self._absent: list[str] = []
        self._absent_until = 0
        self._new_names: dict[object, Player] = {}
        """Those who are being saved under a name that the roster does not have yet."""
        self._find_absent = SharedCall(self._call_the_roll)

    def close(self) -> None:
        self._standings.turn_off()
        self.updates.close()
        super().close()

    @staticmethod
    async def interest_in(store: Store, place_id: str, saved: bytes, owner: str) -> Interest | None:
        party, has_finished = document.decode_party(place_id, saved), False
        if owner != party.host:
            player = await stored_player(store, place_id, owner)
            if player is None or player.away:
                return None
            is_through = player.round == party.round and player.board and player.board.ending
            # Someone who was removed may be put back, and their name is still here.
            has_finished = player.removed or bool(party.is_relaxed and is_through)
        if has_finished or party.phase == "over":
            return Interest.OVER
        return Interest.AWAITED if party.is_relaxed else Interest.OPEN

    @staticmethod
    async def maker_if_unplayed(store: Store, place_id: str, saved: bytes) -> str | None:
        party = document.decode_party(place_id, saved)
        if party.kind == "party":
            return party.host if party.phase == "lobby" else None
        group = await store.groups.changes(place_id, AFTER_EVERY_SAVE)
        own_saves = int(await store.groups.member(place_id, party.host) is not None)
        return party.host if group and group.revision <= own_saves else None

    @staticmethod
    async def describe(store: Store, place_id: str, saved: bytes) -> list[str]:
        party = document.decode_party(place_id, saved)
        members = sorted(await stored_members(store, place_id), key=lambda member: member.number)
        players = [(it.number - party.barred, _player_in(party, it)) for it in members]
        return list(describe(party, players[party.barred :]))

    @property
    def party(self) -> Party:
        return self.roster.party

    @property
    def is_full(self) -> bool:
        """Whether it has no free place, and nobody who was found absent is still so."""
        while self._absent and not self._can_give_way(self._absent[-1]):
            self._absent.pop()
        return self.roster.is_full(self._limit) and not self._absent

    @property
    def deadline(self) -> int | None:
        return clock.deadline(self.party)

    @property
    def minds_outages(self) -> bool:
        return self.is_loaded and not self.party.is_relaxed

    def knows(self, owner: str) -> bool:
        return views.role_of(self.roster, owner) is not None

    def moment(self, now: int | None = None) -> Moment:
        return Moment(now or self.services.clock.now(), self.outages)

    async def create(self, party: Party, own_game: Player | None = None) -> bool:
        """Save a new party, perhaps with its host as a player. Return False if its id is taken."""
        party = replace(party, id=self.id)
        head, ttl = document.encode_party(party), self._lifetime(party)
        write = partial(self._groups.save_head, self.id, None, head, ttl, None)
        facts = [PartyMade(self.id, party.club)] if party.club else []
        if not await self.save(Change(write, facts, (None, clock.deadline(party)))):
            return False
        if own_game:
            # Nobody knows the id yet, so a crash here leaves only something to expire.
            encoded = document.encode_player(own_game)
            await self._groups.save_member(self.id, head, party.host, None, encoded, 1)
        await self.read()
        return True

    async def find_absent_players(self) -> None:
        """In a full party, find those who never played and are not connected, to give way."""
        is_stale = self.services.clock.now() >= self._absent_until
        if is_stale and self.roster.is_full(self._limit) and self.party.phase != "over":
            await self._find_absent()

    async def change_party(self, action: Callable[[Party, Moment], Party]) -> None:
        def decide(now: int) -> Change | None:
            if (after := action(self.party, self.moment(now))) is self.party:
                return None
            deadlines = self.deadline, clock.deadline(after)
            return Change(partial(self._write_party, after), self._facts_for(after), deadlines)

        await self.change(decide)

    async def change_player(self, owner: str, action: PlayerAction) -> None:
        def decide(now: int) -> Change | None:
            if owner in self.roster.damaged:
                raise Refusal(Reason.ROOM_DAMAGED)
            before = self.roster.player(owner)
            after = action(self.party, before, self.moment(now))
            if after is before or after is None:
                return None
            if after.name != (before.name if before else ""):
                self._new_names[key] = after = self._with_twin_number(after, key)
            is_host, encoded = owner == self.party.host, document.encode_player(after)
            most = _ANY_NUMBER if is_host else self.roster.capacity(self._limit)
            facts = [*self._game_ends(owner, after, now), *self._results_change(self.party)]
            needs_a_place = before is None and not is_host and self.roster.is_full(self._limit)
            instead_of = self._absent.pop() if needs_a_place else None
            return Change(partial(self._save_member, owner, encoded, most, instead_of), facts)

        key = object()
        try:
            await self.change(decide)
        finally:
            self._new_names.pop(key, None)

    async def give_up(self, owner: str) -> None:
        await self.change_player(owner, playing.leave)

    async def drop_name(self, owners: Collection[str]) -> None:
        def without_maker(party: Party, _: Moment) -> Party:
            return replace(party, by="") if party.by and party.host in owners else party

        await self.change_party(without_maker)
        for owner in filter(self.roster.saved, owners):
            await self.change_player(owner, playing.drop_name)

    def on_arrival(self, connection: Connection) -> None:
        self.updates.add(connection)

    def on_departure(self, connection: Connection) -> None:
        self.updates.remove(connection)

    def plan(self) -> None:
        now = self.services.clock.now()
        if not self.can_save:
            # Nothing falls due during an outage, and every place plans again after it.
            return
        if (at := now if self._next_by_time(now) else self.deadline) is not None:
            self.catch_up(at)

    def _with_twin_number(self, player: Player, key: object) -> Player:
        others = (it for other, it in self._new_names.items() if other is not key)
        taken = (it.twin for it in others if it.name == player.name)
        return replace(player, twin=self.roster.free_twin(player.name, taken) if player.name else 1)

    def _overdue(self, now: int) -> Change | None:
        due = self._next_by_time(now)
        return due and Change(self._write_overdue, self._facts_for(due[0]))

    def _facts_for(self, after: Party) -> list[object]:
        party, facts = self.party, list[object]()
        if party.phase == "playing" != after.phase:
            facts.append(RoundEnded(self.id, party.round))
        if party.phase != after.phase:
            facts += self._results_change(after)
        if (party.title, party.settings, party.phase) != (after.title, after.settings, after.phase):
            facts.append(PartyChanged(self.id, party.club))
        return facts

    def _results_change(self, party: Party) -> list[PartyEnded]:
        return [PartyEnded(self.id, party.club)] if party.phase == "over" else []

    def _game_ends(self, owner: str, player: Player, now: int) -> list[GameEnded]:
        party, before, board = self.party, self.roster.entrant(owner), player.board
        if not (before and board and board.ending and ends_before_the_round(party, board.ending)):
            return []
        if (before.player.round, before.player.board) == (player.round, board):
            return []
        entry = entry_of(party, before._replace(player=player), player.round, now)
        players = (Finisher(owner, player.name, entry),) if entry else ()
        challenger = party.host if party.kind == "challenge" else None
        return [GameEnded("party", party.id, players, challenger=challenger, by=owner)]

    def _next_by_time(self, now: int) -> tuple[Party, bool] | None:
        """Return the version that is due, and whether it rests on every board having ended."""
        if (later := clock.pass_time(self.party, self.moment(now))) is not self.party:
            return later, False
        if self.roster.nobody_is_left_playing:
            return clock.end_round(self.party, now), True
        return None

    async def _write_overdue(self, jobs: Sequence[Job]) -> bool:
        """Every player's command meets the same deadline, so one saves it and the others wait."""
        async with self._ending:
            if not (self.is_loaded and self.can_save):
                return False
            if (due := self._next_by_time(self.services.clock.now())) is None:
                return True
            return await self._write_party(due[0], jobs, if_nobody_moved=due[1])

    async def _write_party(
        self, party: Party, jobs: Sequence[Job], *, if_nobody_moved: bool = False
    ) -> bool:
        head = document.encode_party(replace(party, version=party.version + 1))
        ttl = self._lifetime(party)
        return await self._save_head(head, ttl, jobs, if_nobody_moved=if_nobody_moved)

    def _lifetime(self, party: Party) -> int:
        return document.lifetime(party, self.services.clock.now())

    def _is_later(self, head: bytes) -> bool:
        return document.decode_party(self.id, head).version > self.party.version

    def _adopt(self, head: bytes | None, members: Sequence[Member]) -> None:
        before = self.party if self.is_loaded else None
        party = self.party if head is None else document.decode_party(self.id, head)
        players = [_player_in(party, member) for member in members]
        self.roster = self.roster.under(party) if before else Roster(party)
        for member, player in zip(members, players, strict=True):
            if player:
                self.roster.put(member.name, member.number - party.barred, player, member.revision)
            elif not self.roster.player(member.name):
                self.roster.damaged.add(member.name)
            self.roster.revision = max(self.roster.revision, member.revision)
        is_alike = before is party or (before and _urgent_part(before) == _urgent_part(party))
        self.updates.show(self.roster, [one.name for one in members] if is_alike else None)
        if is_alike and head:
            self.updates.show_to_the_host()
        self._on_member_saved()
        self.plan()

    async def _call_the_roll(self) -> None:
        host = self.party.host
        idle = [it.owner for it in self.roster if not (it.has_played or it.owner == host)]
        if idle:
            # Some of them may be on their way in.
            await self.services.clock.sleep(QUICK_PATIENCE)
        present = await self.services.roll_call.everyone_in(self.id) if idle else set()
        self._absent = [owner for owner in idle if owner not in present]
        self._absent_until = self.services.clock.now() + ABSENT_MS

    def _can_give_way(self, owner: str) -> bool:
        entrant = self.roster.entrant(owner)
        return bool(entrant and not entrant.has_played and not self.audience.count(owner))

    def _on_member_saved(self) -> None:
        self._standings.ring_by(0)

    async def _push_standings(self) -> None:
        await self._reload()
        more_at = self.updates.push_standings()
        rest_ms = STANDINGS_MS if len(self.roster) <= _CROWD else _CROWD_STANDINGS_MS
        self._standings.rest_until(self.services.clock.now() + rest_ms)
        if more_at:
            self._standings.ring_by(more_at)


def _player_in(party: Party, member: Member) -> Player | None:
    with skipping_damage(f"Player p{member.number - party.barred} of party {party.id}"):
        return document.decode_player(party, member.document)
    return None


def _urgent_part(party: Party) -> object:
    """Return what everyone must hear of at once."""
    return party.rounds, party.next, party.settings, party.title


async def stored_player(store: Store, party_id: str, owner: str) -> Player | None:
    """Read one player, without the cost of all the others."""
    saved = await store.groups.member(party_id, owner)
    return None if saved is None else document.read_player(saved)
