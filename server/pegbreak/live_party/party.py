"""A party while this process has someone in it.

Commands, the store's news and two alarms enter here. The mirror says what changed, and the crowd
is told.
"""

import asyncio
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress

from pegbreak.common.errors import Refusal
from pegbreak.live.alarm import Alarm
from pegbreak.live.audience import Outlet
from pegbreak.live.replica import MAX_ATTEMPTS
from pegbreak.live.uptime import Uptime
from pegbreak.live.world import now_ms
from pegbreak.live_party.crowd import Crowd
from pegbreak.live_party.mirror import Mirror
from pegbreak.party import clock
from pegbreak.party.roster import Roster
from pegbreak.party.state import Moment, Party, Player
from pegbreak.store.base import Settle, StoreError
from pegbreak.store.crowds import Groups

STANDINGS_MS = 600
"""The least time between two pushes of the standings."""

PlayerAction = Callable[[Party, Player | None, Moment], Player | None]


class LiveParty:
    """The store's `Watcher`, and the mirror's `Follower`."""

    def __init__(
        self,
        party_id: str,
        groups: Groups,
        outlet: Outlet,
        uptime: Uptime,
        limit: int,
        settle: Settle,
    ) -> None:
        self.id = party_id
        self.users = 0
        """The viewers, and the requests under way, that keep this party live."""
        self.crowd = Crowd(outlet, limit)
        self._groups = groups
        self._uptime = uptime
        self._limit = limit
        self._settle = settle
        self._mirror = Mirror(party_id, groups, self)
        self._ending_turn = asyncio.Lock()
        self._clock = Alarm(self._pass_time)
        self._refresh = Alarm(self._push_standings)
        self._refresh_at = 0
        groups.watch(party_id, self)

    def close(self) -> None:
        self._clock.cancel()
        self._refresh.cancel()
        self._groups.unwatch(self.id)

    @property
    def is_worth_keeping(self) -> bool:
        """Loading every player costs far more than reading what has changed."""
        return self._mirror.is_loaded

    @property
    def roster(self) -> Roster:
        """The newest known here, once the party has been read or changed."""
        return self._mirror.roster

    @property
    def is_full(self) -> bool:
        return self.roster.is_full(self._limit)

    @property
    def moment(self) -> Moment:
        return Moment(now_ms(), self._uptime.outages)

    async def read(self) -> Roster:
        """Return the party as the store has it, once whatever is overdue has been saved."""
        await self._mirror.sync()
        # A store that is full can still be read.
        with suppress(StoreError):
            await self._save_overdue()
        return self.roster

    async def change_party(self, action: Callable[[Party, Moment], Party]) -> None:
        def decide() -> Awaitable[bool] | None:
            after = action(before := self.roster.party, self.moment)
            return None if after is before else self._mirror.save_party(after)

        await self._change(decide)

    async def change_player(self, owner: str, action: PlayerAction) -> bool:
        """Return whether anything was saved."""

        def decide() -> Awaitable[bool] | None:
            before = self.roster.player(owner)
            after = action(self.roster.party, before, self.moment)
            if after is before or after is None:
                return None
            return self._mirror.save_player(owner, after, self._limit)

        return await self._change(decide)

    def on_head_saved(self) -> None:
        self._clock.ring_by(0)

    def on_member_saved(self) -> None:
        self._refresh.ring_by(self._refresh_at)

    def on_watching(self) -> None:
        self._mirror.doubt()
        self._clock.ring_by(0)

    def on_resumed(self) -> None:
        self._clock.ring_by(0)

    def on_changed(self, roster: Roster, owners: Collection[str] | None) -> None:
        self.crowd.show(roster, owners)
        self._refresh.ring_by(self._refresh_at)
        self._set_clock()

    def on_rewound(self) -> None:
        self.crowd.drop()

    async def _change(self, decide: Callable[[], Awaitable[bool] | None]) -> bool:
        """Decide, and save the outcome if nobody else saved first; otherwise decide again.

        A refusal, or a decision that changes nothing, stands only once made on a fresh read.
        """
        confirmed = False
        with suppress(StoreError):
            await self._uptime.catch_up()
        for attempt in range(MAX_ATTEMPTS):
            await self._save_overdue()
            if self._mirror.is_loaded:
                try:
                    saving = decide()
                except Refusal:
                    if confirmed:
                        raise
                    saving = None
                if saving is None and confirmed:
                    await self._settle(self.id)
                    return False
                if saving is not None and await self._saved(saving):
                    return True
            if attempt == MAX_ATTEMPTS // 2:
                self._mirror.doubt()
            await self._mirror.sync()
            confirmed = True
        raise StoreError("others kept saving first")

    async def _saved(self, saving: Awaitable[bool]) -> bool:
        try:
            return await saving
        except StoreError:
            # The write may have landed all the same, and then it must be pushed.
            self._clock.ring_by(0)
            raise

    async def _save_overdue(self) -> None:
        """Every process in the party tries, and the store lets one win."""
        while self._overdue():
            async with self._ending_turn:
                await self._uptime.catch_up()
                if overdue := self._overdue():
                    party, by_boards = overdue
                    await self._saved(self._mirror.save_party(party, if_nobody_moved=by_boards))

    def _overdue(self) -> tuple[Party, bool] | None:
        """Return the version that is due, and whether it rests on every board having ended."""
        if not self._mirror.is_loaded:
            return None
        party, moment = self.roster.party, self.moment
        if (later := clock.pass_time(party, moment)) is not party:
            return later, False
        if self.roster.nobody_is_left_playing:
            return clock.end_round(party, moment.now), True
        return None

    def _set_clock(self) -> None:
        if self.roster.nobody_is_left_playing:
            self._clock.ring_by(0)
        elif (ends := clock.deadline(self.roster.party)) is not None:
            self._clock.ring_by(ends)

    async def _pass_time(self) -> None:
        await self._mirror.sync()
        await self._save_overdue()
        self._set_clock()

    async def _push_standings(self) -> None:
        if now_ms() < self._refresh_at:
            self._refresh.ring_by(self._refresh_at)
            return
        await self._mirror.sync()
        self.crowd.push_standings()
        self._refresh_at = now_ms() + STANDINGS_MS
