"""Keeps a removed player out of the parties that follow, without copying anyone into them."""

from contextlib import suppress

from pegbreak.common.errors import Refusal
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules.state import Party
from pegbreak.places.registry import Places
from pegbreak.store.base import Store
from pegbreak.store.keys import Key

KEPT_SECONDS = 90 * 24 * 60 * 60


async def bar(store: Store, party: Party, owner: str) -> None:
    await store.save(_key(party.first or party.id, owner), None, b"1", KEPT_SECONDS)


async def look_up(places: Places, live: LiveParty, owner: str) -> None:
    """Let the party know if this newcomer was removed from an earlier one."""
    if (first := live.party.first) is None or live.knows(owner):
        return
    if await places.services.store.load(_key(first, owner)):
        live.roster.barred.add(owner)
        return
    # Earlier releases kept this only in the party itself.
    with suppress(Refusal):
        async with places.reading(LiveParty, first) as earlier:
            if owner in earlier.roster.removed:
                live.roster.barred.add(owner)


def _key(first: str, owner: str) -> Key:
    return Key("barred", f"{first}:{owner}")
