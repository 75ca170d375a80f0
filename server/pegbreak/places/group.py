"""A place that is stored as a group: a small head, and a document for each member."""

import asyncio
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pegbreak.common.errors import Reason, Refusal
from pegbreak.core.services import Services
from pegbreak.places.kinds import require_kind, warn_once
from pegbreak.places.place import Place
from pegbreak.store.base import Changes, Job, Member, News, Store
from pegbreak.store.keys import GROUP


class GroupPlace(Place):
    """The copy is kept in step by reading what has changed, always together with the head.

    Members do not wait for each other. Each save names the head that it was decided on, so it fails
    if the copy is behind.
    """

    topic_kind = GROUP
    when_missing = Reason.NO_SUCH_ROOM

    def __init__(self, place_id: str, services: Services) -> None:
        super().__init__(place_id, services)
        self._groups = services.store.groups
        self._head: bytes | None = None
        self._members: dict[str, Member] = {}
        self._by_number: dict[int, Member] = {}
        """A newcomer can take the number of a member, who is then gone."""
        self._revision = 0
        self._in_doubt = False
        """Whether to read everything: a store that lost saves will use their revisions again."""
        self._reading = asyncio.Lock()
        self._reads_begun = self._last_read_done = 0

    @abstractmethod
    def _is_later(self, head: bytes) -> bool:
        """Whether this is a later version of the head than the copy's."""

    @abstractmethod
    def _adopt(self, head: bytes | None, members: Sequence[Member]) -> None:
        """Take in a new head, if there is one, and these members. A refusal changes nothing."""

    @abstractmethod
    def _on_member_saved(self) -> None:
        """Some process has saved a member."""

    @property
    def is_loaded(self) -> bool:
        return self._head is not None

    @property
    def revision(self) -> int:
        """The copy has every save of a member up to this one."""
        return self._revision

    @property
    def is_worth_keeping(self) -> bool:
        """Loading every member costs far more than reading what has changed."""
        return self.is_loaded

    async def _save_head(
        self, head: bytes, ttl: int, jobs: Sequence[Job], *, if_nobody_moved: bool = False
    ) -> bool:
        revision = self._revision if if_nobody_moved else None
        if saved := await self._groups.save_head(self.id, self._head, head, ttl, revision, jobs):
            await self._reload()
        return saved

    async def _save_member(
        self, name: str, document: bytes, most: int, instead_of: str | None, jobs: Sequence[Job]
    ) -> bool:
        head, known = self._head, self._members.get(name)
        assert head is not None
        expected = known.document if known else None
        other = self._members.get(instead_of) if instead_of else None
        saved = await self._groups.save_member(
            self.id, head, name, expected, document, most, jobs, other
        )
        if saved is None:
            await self._reload()
            # No news explains the failure, so the store may have lost saves.
            self._in_doubt |= self._head == head and self._members.get(name) is known
        elif self.is_loaded and self._is_news(saved):
            self._adopt(None, (saved,))
            self._keep(saved)
        return saved is not None

    def _hear(self, news: News) -> None:
        if news.kind == "member":
            self._on_member_saved()
        else:
            self._in_doubt |= news.kind == "missed"
            self.catch_up()

    async def _reload(self) -> None:
        """Take in all that was saved before this call. Those who wait together share one read."""
        begun_before = self._reads_begun
        async with self._reading:
            if self._last_read_done <= begun_before:
                self._reads_begun += 1
                await self._read_changes()
                self._last_read_done = self._reads_begun

    async def _read_changes(self) -> None:
        whole, self._in_doubt = self._in_doubt, False
        try:
            changes = await self._groups.changes(self.id, 0 if whole else self._revision)
            if changes and changes.revision < self._revision and not whole:
                whole, changes = True, await self._groups.changes(self.id, 0)
            if changes is None:
                self._forget()
                raise Refusal(self.when_missing)
            self._take_in(changes, whole=whole)
        except BaseException:
            self._in_doubt |= whole
            raise

    def _take_in(self, changes: Changes, *, whole: bool) -> None:
        if is_other := changes.head != self._head:
            require_kind(changes.head, self.kind)
        went_back = is_other and self.is_loaded and not self._is_later(changes.head)
        if went_back or (whole and self._has_lost_saves(changes)):
            self._forget()
            if not whole:
                raise Refusal(Reason.STORE_UNAVAILABLE)
        head = None if changes.head == self._head else changes.head
        news = sorted(filter(self._is_news, changes.members), key=lambda each: each.revision)
        if head is not None or news:
            self._adopt(head, news)
        self._head, self._revision = changes.head, changes.revision
        for member in news:
            self._keep(member)

    def _keep(self, member: Member) -> None:
        if other := self._by_number.get(member.number):
            del self._members[other.name]
        if earlier := self._members.get(member.name):
            del self._by_number[earlier.number]
        self._members[member.name] = self._by_number[member.number] = member

    def _has_lost_saves(self, everything: Changes) -> bool:
        stored = {member.number: member for member in everything.members}
        return any(
            number not in stored or (stored[number] != known and not self._is_news(stored[number]))
            for number, known in self._by_number.items()
        )

    def _is_news(self, member: Member) -> bool:
        known = self._by_number.get(member.number)
        return known is None or member.revision > known.revision

    def _forget(self) -> None:
        self._head, self._members, self._by_number, self._revision = None, {}, {}, 0
        self._on_rewound()


async def stored_members(store: Store, place_id: str) -> list[Member]:
    group = await store.groups.changes(place_id, 0)
    return group.members if group else []


@contextmanager
def skipping_damage(member: str) -> Iterator[None]:
    """A damaged member fails alone. One of a later release shuts the whole place."""
    try:
        yield
    except Refusal as refusal:
        if refusal.reason is not Reason.ROOM_DAMAGED:
            raise
        warn_once(f"{member} is damaged.")
