"""Finds the times during which no process could save a move.

Every process signs one shared record, and whoever finds that nobody has signed it lately enters an
outage. So a process that has signed lately knows of every outage there has been.
"""

import secrets
from collections.abc import Callable

import msgspec

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.common.outages import Outage, Outages, merged
from pegbreak.common.tasks import SharedCall
from pegbreak.common.timers import Alarm
from pegbreak.core.outage_record import BEAT_MS, IDLE_BEAT_MS, SILENCE_MS, Record, decode
from pegbreak.store.base import Slots, Store
from pegbreak.store.keys import OUTAGES, slot_of


class Uptime:
    """This process's part in the record. A place may be changed only while it `knows_of` it."""

    def __init__(self, store: Store, clock: Clock, is_in_use: Callable[[], bool]) -> None:
        self.changeover = 0
        self.sign = SharedCall(self._sign)
        self._store = store
        self._clock = clock
        self._is_in_use = is_in_use
        self._process = secrets.token_hex(4)
        self._record = Record(busy_until=0)
        self._outages: Outages = ()
        self._by_slot: dict[int, Outages] = {}
        self._signed_at = self._needed_until = 0
        self._found_away: tuple[list[Slots], int] | None = None
        """The parts of a cluster that are away, and since when, if the record says otherwise."""
        self._beat = Alarm(clock, self.sign)
        self._check = Alarm(clock, self._check_the_cluster)

    async def start(self, on_caught_up: Callable[[], None]) -> None:
        """Keep signing, and call back each time that the outages are certain again after a gap."""
        self._on_caught_up = on_caught_up
        await self.catch_up()

    def close(self) -> None:
        self._beat.turn_off()
        self._check.turn_off()
        self.sign.cancel()

    def needed_until(self, at: int) -> None:
        """Have every process sign often until then, since a clock runs even with nobody here."""
        self._needed_until = max(self._needed_until, at + SILENCE_MS)
        self._beat.ring_by(self._signed_at + BEAT_MS)

    @property
    def is_current(self) -> bool:
        is_recent = abs(self._clock.now() - self._signed_at) <= SILENCE_MS
        return is_recent and self._record.is_busy(self._signed_at)

    def knows_of(self, place_id: str) -> bool:
        """Whether this process knows all the outages that concern a place, and none is going on."""
        for each in self._record.slot_outages:
            if each.end is None and each.covers(slot_of(place_id)):
                return False
        return self.is_current

    def outages_of(self, place_id: str) -> Outages:
        """Return the outages so far. A gap of this process counts as one until it has caught up."""
        outages = self._outages
        if self._record.slot_outages:
            if (slot := slot_of(place_id)) not in self._by_slot:
                own = (each for each in self._record.slot_outages if each.covers(slot))
                spans = (Outage(each.start, each.end or self._signed_at) for each in own)
                self._by_slot[slot] = merged((*outages, *spans))
            outages = self._by_slot[slot]
        now = self._clock.now()
        is_late = abs(now - self._signed_at) > SILENCE_MS and self._record.is_busy(self._signed_at)
        return (*outages, Outage(self._signed_at, now)) if is_late else outages

    async def catch_up(self) -> bool:
        """Return True once `is_current`, or False if the store takes no signature."""
        try:
            while not self.is_current:
                self.needed_until(self._clock.now())
                await self.sign()
        except StoreError:
            return False
        return True

    async def _check_the_cluster(self) -> None:
        began, away = self._clock.now(), await self._store.slots_away()
        if set(away) != self._record.slots_away:
            self._found_away = away, began
            self._beat.ring_by(0)

    async def _sign(self) -> None:
        asked_at = self._clock.now()
        if store_time := await self._store.time():
            self._clock.agree_with(store_time, asked_at)
        record, now, found = self._record, 0, self._found_away

        def signed(saved: bytes | None) -> bytes:
            nonlocal record, now
            now = self._clock.now()
            needed_until = max(self._needed_until, now + SILENCE_MS if self._is_in_use() else 0)
            record = decode(saved).signed_by(self._process, now, needed_until)
            record = record.with_slots_away(*found, now) if found else record
            return msgspec.json.encode(record)

        await self._store.update(OUTAGES, signed, None)
        if self._found_away is found:
            self._found_away = None
        self._adopt(record, now)

    def _adopt(self, record: Record, now: int) -> None:
        was_certain = self.is_current and self._record.slots_away <= record.slots_away
        self._record, self._signed_at, self._by_slot = record, now, {}
        self._outages = tuple(each for each in record.outages if each.end <= now + SILENCE_MS)
        self.changeover = min(record.changeover, now)
        self._store.is_idle = is_idle = not record.is_busy(now)
        self._beat.ring_by(now + (IDLE_BEAT_MS if is_idle else BEAT_MS))
        if not is_idle:
            self._check.ring_by(0)
            if not was_certain:
                self._on_caught_up()
