"""All that the store knows of a link: where its ends are, and whether it has been used.

Saving a ticket is a compare-and-set, so of two who race for a link only one gets it.
"""

from collections.abc import Callable
from typing import Literal

from msgspec.structs import replace

from pegbreak.common.clock import Clock
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import FIRST, Document
from pegbreak.common.secrets import fingerprint
from pegbreak.linking.post import Address
from pegbreak.store.base import Store
from pegbreak.store.documents import Documents

LIFE_SECONDS = 15 * 60


class Ticket(Document):
    state: Literal["open", "away", "taken", "closed"]
    """`away`: the opener lost its connection before anyone joined, and may come back."""
    owner: str
    until: int
    opener: Address
    joiner: Address | None = None


_BLANK = Ticket(FIRST, "closed", owner="", until=0, opener=Address("", 0))


class Tickets:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._now = clock.now
        self._documents = Documents(store, "link", _BLANK, LIFE_SECONDS)

    async def issue(self, code: str, owner: str, opener: Address) -> Ticket:
        """Open a link. Its owner may open it again, with the same expiry, until it is used."""

        def issued(held: Ticket | None) -> Ticket:
            if held is None:
                return Ticket(FIRST, "open", owner, self._now() + LIFE_SECONDS * 1000, opener)
            if held.state == "closed":
                raise Refusal(Reason.LINK_GONE)
            if held.state == "taken" or held.owner != owner:
                raise Refusal(Reason.LINK_BUSY)
            return replace(held, state="open", opener=opener)

        return await self._change(code, issued)

    async def take(self, code: str, joiner: Address) -> Ticket:
        def taken(held: Ticket | None) -> Ticket:
            if held is None or held.state in ("away", "closed"):
                raise Refusal(Reason.LINK_GONE)
            if held.state == "taken":
                raise Refusal(Reason.LINK_BUSY)
            return replace(held, state="taken", joiner=joiner)

        return await self._change(code, taken)

    async def give_up(self, code: str, end: Address, *, for_good: bool) -> None:
        """Refuse as `link_gone` if the ticket is no longer that end's."""

        def given_up(held: Ticket | None) -> Ticket:
            if held is None or end not in (held.opener, held.joiner):
                raise Refusal(Reason.LINK_GONE)
            may_return = held.state == "open" and not for_good
            return replace(held, state="away" if may_return else "closed")

        await self._change(code, given_up)

    async def _change(self, code: str, change: Callable[[Ticket | None], Ticket]) -> Ticket:
        """`change` gets None in place of a ticket that is missing or has expired."""
        # The hash keeps the code itself out of the store.
        return await self._documents.change(
            fingerprint(code), lambda held: change(held if self._now() < held.until else None)
        )
