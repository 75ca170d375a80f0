"""What one party means for those that follow it: who stays out, and who may pass the lock.

Nobody is copied from one into the next.
"""

from pegbreak.common.durations import DAY
from pegbreak.core.connection import Connection
from pegbreak.parties.live import LiveParty, stored_player
from pegbreak.parties.rules.state import Party
from pegbreak.store.base import Store
from pegbreak.store.keys import Key

KEPT_SECONDS = 90 * DAY
_BARRED = b"1"


async def bar(store: Store, party: Party, owner: str) -> None:
    await store.save(_key(party, owner), None, _BARRED, KEPT_SECONDS)


async def unbar(store: Store, party: Party, owner: str) -> None:
    await store.delete(_key(party, owner), _BARRED)


async def owner_in(live: LiveParty, connection: Connection) -> str:
    """As `owner_for`, but a newcomer who was removed from an earlier party is known as barred."""
    owner, party, store = await live.owner_for(connection), live.party, live.services.store
    if party.first and owner != party.host and not live.roster.saved(owner):
        for each in connection.owners:
            # Earlier releases kept this only in the party itself.
            earlier = await stored_player(store, party.first, each)
            if (earlier and earlier.removed) or await store.load(_key(party, each)):
                live.roster.barred.add(owner)
                return owner
        live.roster.barred.discard(owner)
    return owner


async def is_invited(live: LiveParty, connection: Connection) -> bool:
    """Whether they played in the party before this one, which is locked."""
    if live.party.locked and (previous := live.party.previous):
        for each in connection.owners:
            if (player := await stored_player(live.services.store, previous, each)) is not None:
                return not player.removed
    return False


def _key(party: Party, owner: str) -> Key:
    return Key("barred", f"{party.first or party.id}:{owner}")
