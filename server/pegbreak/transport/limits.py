"""How much one connection, one address and everyone together may ask for."""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from aiohttp import web

from pegbreak.common.clock import Clock
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import parse_any_id
from pegbreak.config import Config, Rate
from pegbreak.transport.addresses import client_address
from pegbreak.transport.pacing import Lanes, Pacer

_MISSED_PAGES_KEPT = 10_000
_SHARE = 20
_TEN_A_DAY = Rate(10, 10 / 86_400)
"""Past this an address's rooms are not refused, but give way first in a full list or store."""


class Bucket:
    """A token bucket, kept as the time at which it will be full again."""

    __slots__ = ("_clock", "_rate", "full_at")

    def __init__(self, rate: Rate, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self.full_at = 0.0

    @property
    def taken(self) -> float:
        return (self.full_at - self._clock.monotonic()) * self._rate.per_second

    @property
    def is_empty(self) -> bool:
        return self.taken > self._rate.burst - 1

    def take(self, amount: float = 1) -> bool:
        if self.full_at > (now := self._clock.monotonic()) and self.is_empty:
            return False
        self.full_at = max(self.full_at, now) + amount / self._rate.per_second
        return True


class AddressRate:
    """A bucket for each address, forgotten once it is full again."""

    def __init__(self, rate: Rate, reason: Reason, clock: Clock) -> None:
        self._rate = rate
        self._clock = clock
        self._reason = reason
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def __len__(self) -> int:
        return len(self._buckets)

    def is_spent(self, address: str) -> bool:
        bucket = self._buckets.get(address)
        return bucket is not None and bucket.is_empty

    def check(self, address: str) -> None:
        if self.is_spent(address):
            raise Refusal(self._reason)

    def count(self, address: str, *, amount: float = 1) -> None:
        now = self._clock.monotonic()
        while self._buckets and next(iter(self._buckets.values())).full_at <= now:
            self._buckets.popitem(last=False)
        bucket = self._buckets.pop(address, None) or Bucket(self._rate, self._clock)
        bucket.take(amount)
        self._buckets[address] = bucket

    def take(self, address: str) -> None:
        self.check(address)
        self.count(address)

    def try_to_take(self, address: str) -> bool:
        if allowed := not self.is_spent(address):
            self.count(address)
        return allowed


class SharedRate(AddressRate):
    """An address's rate, whose second half is kept for those who have taken little of it.

    Requests that give no token count as those of one owner.
    """

    def __init__(self, rate: Rate, reason: Reason, clock: Clock) -> None:
        super().__init__(rate, reason, clock)
        self._shares = AddressRate(Rate(_SHARE, rate.per_second / _SHARE), reason, clock)

    def has_had_their_share(self, owner: str) -> bool:
        return self._shares.is_spent(owner)

    def refuses(self, address: str, owner: str) -> bool:
        if (bucket := self._buckets.get(address)) is None:
            return False
        is_low = bucket.taken > self._rate.burst / 2 - 1
        return bucket.is_empty or (is_low and self.has_had_their_share(owner or address))

    def check(self, address: str, owner: str = "") -> None:
        if self.refuses(address, owner):
            raise Refusal(self._reason)

    def count(self, address: str, owner: str = "", *, amount: float = 1) -> None:
        super().count(address, amount=amount)
        self._shares.count(owner or address, amount=amount)

    def take(self, address: str, owner: str = "") -> None:
        self.check(address, owner)
        self.count(address, owner)


class Gate:
    """The limits that count by address, shared by Socket.IO and HTTP."""

    def __init__(self, config: Config, clock: Clock) -> None:
        self._config = config
        self._limits = limits = config.limits
        self._connections: Counter[str] = Counter()
        self._owners: Counter[str] = Counter()
        self._total = 0
        self._missed_pages: OrderedDict[tuple[str, str], int] = OrderedDict()
        self.new_rooms = SharedRate(limits.new_rooms, Reason.TOO_MANY_NEW_ROOMS, clock)
        self.daily_rooms = AddressRate(limits.new_rooms, Reason.TOO_MANY_NEW_ROOMS, clock)
        self.new_links = SharedRate(limits.new_links, Reason.TOO_MANY_LINKS, clock)
        self.subscriptions = SharedRate(limits.subscriptions, Reason.TOO_MANY_COMMANDS, clock)
        self.uploads = SharedRate(limits.uploads, Reason.TOO_MANY_UPLOADS, clock)
        self.deletions = SharedRate(limits.uploads, Reason.TOO_MANY_COMMANDS, clock)
        self.club_reactions = SharedRate(limits.uploads, Reason.TOO_MANY_REACTIONS, clock)
        self.listings = AddressRate(limits.listings, Reason.TOO_MANY_COMMANDS, clock)
        self.relaxed_listings = AddressRate(_TEN_A_DAY, Reason.TOO_MANY_COMMANDS, clock)
        self.kept_places = AddressRate(_TEN_A_DAY, Reason.TOO_MANY_COMMANDS, clock)
        self.failed_joins = SharedRate(limits.failed_joins, Reason.TOO_MANY_FAILED_JOINS, clock)
        self.requests = AddressRate(limits.requests, Reason.TOO_MANY_COMMANDS, clock)
        self.pacer = Pacer()
        # The pacer limits only when work starts. Lanes bound what resumes when the store answers.
        self.reading_one = Lanes(16)
        """For what reads one room or party."""
        self.hosting = Lanes(4)
        """For what changes a party for all its players."""
        self.locking = Lanes(4)
        """A lock can be toggled without end, and no round should queue behind that."""
        self.reading_many = Lanes(1)
        """For what may read a hundred rooms, or all of a party's players."""
        self.pairing = Lanes(1)
        """Everyone is paired in one line, in which an address should hold one place."""

    def admit(self, request: web.Request) -> str:
        """Count a request against its address, and return that address."""
        self.requests.take(address := client_address(self._config, request))
        return address

    def enter(self, request: web.Request) -> str:
        """Count a new connection against its address, and return that address."""
        address = client_address(self._config, request)
        if self._connections[address] >= self._limits.connections_per_address:
            raise Refusal(Reason.TOO_MANY_CONNECTIONS)
        if self._total >= self._limits.connections:
            raise Refusal(Reason.SERVER_FULL)
        self._connections[address] += 1
        self._total += 1
        return address

    def greet(self, owner: str) -> None:
        """Count a connection against its owner too, who may have half of an address's."""
        if self._owners[owner] >= max(_SHARE, self._limits.connections_per_address // 2):
            raise Refusal(Reason.TOO_MANY_CONNECTIONS)
        self._owners[owner] += 1

    def see_off(self, owner: str) -> None:
        self._owners[owner] -= 1
        if not self._owners[owner]:
            del self._owners[owner]

    def leave(self, address: str) -> None:
        self._total -= 1
        self._connections[address] -= 1
        if not self._connections[address]:
            del self._connections[address]

    def count_missed_page(self, address: str, room_id: str) -> None:
        """Count a request for the page of an unknown id as a failed join.

        That page will ask for the same id over Socket.IO, which is then not counted again.
        """
        self.failed_joins.count(address)
        self._missed_pages[address, room_id] = self._missed_pages.pop((address, room_id), 0) + 1
        if len(self._missed_pages) > _MISSED_PAGES_KEPT:
            self._missed_pages.popitem(last=False)

    @contextmanager
    def finding_a_room(
        self, address: str, owner: str = "", room: str | None = None
    ) -> Iterator[None]:
        """Count a `not_found` inside the block, and refuse an address that has had too many.

        That keeps room ids and link keys from being found by trying them all.
        """
        if room and self._has_paid_for(address, room):
            yield
            return
        self.failed_joins.check(address, owner)
        try:
            yield
        except Refusal as refusal:
            if refusal.error.code == "not_found" and refusal.reason is not Reason.IS_PARTY:
                self.failed_joins.count(address, owner)
            raise

    def _has_paid_for(self, address: str, room: str) -> bool:
        """Return whether this miss was counted with its page. Each page excuses one."""
        with suppress(Refusal):
            if self._missed_pages.get(missed := (address, parse_any_id(room))):
                self._missed_pages[missed] -= 1
                return True
        return False
