"""Finds the times during which no process could save a move.

Every process signs one shared record every two seconds. Whoever finds that nobody has signed it
lately enters an outage. So a process that has signed lately knows of every outage there has been.
"""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress

import msgspec
from msgspec import Struct

from pegbreak.common.clock import Clock
from pegbreak.common.errors import StoreError
from pegbreak.common.outages import Outage, Outages
from pegbreak.common.tasks import SharedCall
from pegbreak.store.base import Store
from pegbreak.store.keys import OUTAGES

BEAT_MS = 2_000
RETRY_MS = 500
SILENCE_MS = 4_000
"""A longer gap between two signatures is an outage."""
OUTAGES_KEPT = 32

log = logging.getLogger(__name__)


class Record(Struct, frozen=True):
    signed: dict[str, int] = {}
    """When each running process last signed."""
    outages: Outages = ()
    changeover: int = 0
    """When a process last started or fell silent, which may have cut connections unseen."""

    def signed_by(self, process: str, now: int) -> "Record":
        # A time far ahead is a wrong clock's, and would hide every outage until then.
        last = max((at for at in self.signed.values() if at <= now + SILENCE_MS), default=now)
        outages = self.outages
        if last < now - SILENCE_MS:
            outages = (*outages, Outage(last, now))[-OUTAGES_KEPT:]
        running = {name: at for name, at in self.signed.items() if at >= now - SILENCE_MS}
        missed = [at + BEAT_MS for name, at in self.signed.items() if name not in running]
        changeover = max([self.changeover, *missed]) if process in running else now
        return Record({**running, process: now}, outages, changeover)


class Uptime:
    """This process's part in the record. No place may be changed unless it `is_current`."""

    def __init__(self, store: Store, clock: Clock) -> None:
        self.changeover = 0
        self.sign = SharedCall(self._sign)
        self._store = store
        self._clock = clock
        self._process = secrets.token_hex(4)
        self._outages: Outages = ()
        self._signed_at = 0

    async def start(self, on_caught_up: Callable[[], None]) -> None:
        """Keep signing, and call back each time that `outages` is certain again after a gap."""
        self._on_caught_up = on_caught_up
        await self.catch_up()
        self._beating = asyncio.create_task(self._beat())

    def close(self) -> None:
        self._beating.cancel()
        self.sign.cancel()

    @property
    def is_current(self) -> bool:
        return abs(self._clock.now() - self._signed_at) <= SILENCE_MS

    @property
    def outages(self) -> Outages:
        """Return the outages so far. A gap of this process counts as one until it has caught up."""
        if self.is_current:
            return self._outages
        return (*self._outages, Outage(self._signed_at, self._clock.now()))

    async def catch_up(self) -> bool:
        """Return True once `is_current`, or False if the store takes no signature."""
        try:
            while not self.is_current:
                await self.sign()
        except StoreError:
            return False
        return True

    async def _beat(self) -> None:
        pause = BEAT_MS
        while True:
            await self._clock.sleep(pause / 1000)
            try:
                await self.sign()
                pause = BEAT_MS
            except StoreError:
                pause = RETRY_MS
            except Exception:
                log.exception("Unexpected fault in the record of outages")

    async def _sign(self) -> None:
        asked_at = self._clock.now()
        if store_time := await self._store.time():
            self._clock.agree_with(store_time, asked_at)
        record, now = Record(), 0

        def signed(saved: bytes | None) -> bytes:
            nonlocal record, now
            now = self._clock.now()
            record = decode(saved).signed_by(self._process, now)
            return msgspec.json.encode(record)

        await self._store.update(OUTAGES, signed, None)
        was_current = self.is_current
        self._outages = tuple(each for each in record.outages if each.end <= now + SILENCE_MS)
        self.changeover = min(record.changeover, now)
        self._signed_at = now
        if not was_current:
            self._on_caught_up()


def decode(saved: bytes | None) -> Record:
    """Start afresh from a record that is missing or damaged: play must not stop for it."""
    with suppress(msgspec.DecodeError, UnicodeError):
        return msgspec.json.decode(saved or b"{}", type=Record)
    return Record()
