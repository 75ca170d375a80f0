"""One process's copy of one room, kept in step with the store."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Protocol

from pegbreak.common.errors import Error, Reason, Refusal
from pegbreak.live.feed import Feed
from pegbreak.room import document
from pegbreak.room.state import Room
from pegbreak.store.base import Documents, StoreError

MAX_ATTEMPTS = 20
RETRY_SECONDS = 0.5

OnSave = Callable[[Room, Room], None]
"""Hears of a change that this process saved: the room before, and after. It must not wait."""

log = logging.getLogger(__name__)


class Follower(Protocol):
    """Where a replica's news goes."""

    def on_next(self, before: Room, room: Room) -> None:
        """Each version after the first, in order."""

    def on_newest(self, room: Room) -> None:
        """Each version that is the newest known, at once, and the first one too."""

    def on_rewound(self) -> None:
        """The room expired, or the store went back to a backup."""

    def on_caught_up(self) -> None:
        """The store answers again, after news may have been missed."""


class Replica:
    room: Room
    """The newest version known here, once the room has been loaded."""

    def __init__(
        self, room_id: str, documents: Documents, follower: Follower, on_own_save: OnSave
    ) -> None:
        self.is_readable = True
        """False while the store holds a version that is too new or damaged, so `room` is stale."""
        self._id = room_id
        self._documents = documents
        self._follower = follower
        self._on_own_save = on_own_save
        self._document: bytes | None = None
        self._feed: Feed | None = None
        self._turn = asyncio.Lock()
        self._catching_up: asyncio.Task[None] | None = None
        self._may_be_behind = False

    @property
    def version(self) -> int:
        return self.room.version if self._document else 0

    async def create(self, room: Room) -> bool:
        """Save a new room, unless its id is taken."""
        async with self._turn:
            return await self._save(None, room)

    async def change(self, decide: Callable[[Room], Room]) -> Room:
        """Decide, and save the outcome if nobody else saved first; otherwise decide again.

        This copy may be behind, so a refusal, or a decision that changes nothing, stands only once
        it has been made on a fresh read. Raises StoreError after `MAX_ATTEMPTS` lost races.
        """
        async with self._turn:
            confirmed = False
            for _ in range(MAX_ATTEMPTS):
                if (basis := self._document) is not None:
                    before = self.room
                    try:
                        after = decide(before)
                    except Refusal:
                        if confirmed:
                            raise
                        after = before
                    if after is before and confirmed:
                        return before
                    if after is not before and await self._save(basis, after):
                        self._on_own_save(before, after)
                        return after
                await self._reload()
                confirmed = True
        raise StoreError("other processes kept saving first")

    def hear(self, saved: bytes) -> None:
        """Take the news of a save."""
        if saved == self._document:
            return
        if self._document is None:
            self.catch_up()
            return
        with suppress(Refusal):
            self._adopt(self._decode(saved), saved)

    def catch_up(self) -> None:
        """Read the room again as soon as the store answers."""
        self._may_be_behind = True
        if self._catching_up is None:
            self._catching_up = asyncio.create_task(self._reload_until_done())

    def close(self) -> None:
        if self._catching_up:
            self._catching_up.cancel()
        self._forget()

    async def _save(self, basis: bytes | None, room: Room) -> bool:
        encoded = document.encode(room)
        try:
            saved = await self._documents.save(self._id, basis, encoded, document.lifetime(room))
        except StoreError:
            # The write may have landed all the same, and then it must be pushed.
            self.catch_up()
            raise
        if saved:
            self._adopt(room, encoded)
        return saved

    async def _reload(self) -> None:
        known, known_version = self._document, self.version
        loaded = await self._documents.load(self._id)
        self.is_readable = True
        if loaded is not None and loaded == known:
            return
        room = None if loaded is None else self._decode(loaded)
        if known and (room is None or room.version <= known_version):
            self._forget()
            self._follower.on_rewound()
        if room is None or loaded is None:
            raise Refusal(Reason.NO_SUCH_ROOM)
        self._adopt(room, loaded)

    async def _reload_until_done(self) -> None:
        while self._may_be_behind:
            try:
                async with self._turn:
                    self._may_be_behind = False
                    await self._reload()
            except StoreError:
                self._may_be_behind = True
                await asyncio.sleep(RETRY_SECONDS)
            except Refusal:
                pass
        self._catching_up = None
        self._follower.on_caught_up()

    def _decode(self, loaded: bytes) -> Room:
        try:
            return document.decode(self._id, loaded)
        except Refusal as refusal:
            self.is_readable = False
            if refusal.reason is not Reason.IS_PARTY:
                _warn_once(self._id, refusal.error)
            raise

    def _adopt(self, room: Room, encoded: bytes) -> None:
        if is_newest := room.version > self.version:
            self.room, self._document = room, encoded
        if self._feed is None:
            self._feed = Feed(room, self._follower.on_next)
        self._feed.offer(room)
        if is_newest:
            self._follower.on_newest(room)

    def _forget(self) -> None:
        if self._feed:
            self._feed.close()
        self._document = self._feed = None


@lru_cache(maxsize=1024)
def _warn_once(room_id: str, error: Error) -> None:
    """Every command, join and alarm meets the same document again."""
    log.warning("Room %s cannot be opened (%s). %s", room_id, error.reason, error.message)
