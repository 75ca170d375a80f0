"""Saves new parties, each under an id that no room or party has."""

import asyncio
from collections.abc import Mapping

from msgspec.structs import replace

from pegbreak.common.room_id import draw_room_id
from pegbreak.live.audience import Viewer
from pegbreak.live.caps import Caps
from pegbreak.live.world import now_ms, random
from pegbreak.party import document
from pegbreak.party.state import Party, Player
from pegbreak.store.crowds import Groups


class Founder:
    def __init__(self, groups: Groups, caps: Caps) -> None:
        self._groups = groups
        self._caps = caps

    async def found(self, maker: Viewer, party: Party, players: Mapping[str, Player]) -> str:
        """Save a party with its first players, and return its id.

        Nobody knows the id until then, so a crash half way leaves only something to expire.
        """
        await self._caps.allow_new_place(maker)
        while True:
            party = replace(party, id=draw_room_id(random))
            head = document.encode_party(party)
            ttl = document.lifetime(party, now_ms())
            if await self._groups.save_head(party.id, None, head, ttl):
                break
        encoded = {owner: document.encode_player(player) for owner, player in players.items()}
        await asyncio.gather(
            *(
                self._groups.save_member(party.id, head, owner, None, saved, len(encoded))
                for owner, saved in encoded.items()
            )
        )
        return party.id
