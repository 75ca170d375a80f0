"""Keeps a removed player out of the parties that follow, without copying anyone into them."""

from pegbreak.core.connection import Connection
from pegbreak.parties.live import LiveParty, stored_player
from pegbreak.parties.rules.state import Party
from pegbreak.store.base import Store
from pegbreak.store.keys import Key

KEPT_SECONDS = 90 * 24 * 60 * 60


async def bar(store: Store, party: Party, owner: str) -> None:
    await store.save(_key(party.first or party.id, owner), None, b"1", KEPT_SECONDS)


async def owner_in(live: LiveParty, connection: Connection) -> str:
    """As `owner_for`, but a newcomer who was removed from an earlier party is known as barred."""
    owner = await live.owner_for(connection)
    if (first := live.party.first) and not live.knows(owner):
        store = live.services.store
        for each in connection.owners:
            # Earlier releases kept this only in the party itself.
            earlier = await stored_player(store, first, each)
            if (earlier and earlier.removed) or await store.load(_key(first, each)):
                live.roster.barred.add(owner)
    return owner


def _key(first: str, owner: str) -> Key:
    return Key("barred", f"{first}:{owner}")
