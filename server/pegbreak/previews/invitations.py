"""Previews a room or a party from the store alone, so that nothing is saved or kept live."""

from pegbreak.common.formats import holds
from pegbreak.live.uptime import Uptime
from pegbreak.live.world import now_ms, random
from pegbreak.party import clock
from pegbreak.party.document import decode_party, decode_player
from pegbreak.party.roster import Roster
from pegbreak.party.state import Moment, Party
from pegbreak.previews.preview import Preview
from pegbreak.previews.words import party_preview, room_preview
from pegbreak.room import decide, document
from pegbreak.room.state import Context
from pegbreak.room.views import view_of
from pegbreak.store.base import Documents
from pegbreak.store.crowds import Groups

_AFTER_EVERY_SAVE = 2**31


class Invitations:
    def __init__(
        self, documents: Documents, groups: Groups, uptime: Uptime, party_players: int
    ) -> None:
        self._documents = documents
        self._groups = groups
        self._uptime = uptime
        self._party_players = party_players

    async def preview(self, place_id: str, *, to_watch: bool) -> Preview | None:
        """Return None if there is no such place. May raise StoreError or a Refusal.

        A clock may have run out while nobody was there, so time passes on this copy first.
        """
        if (saved := await self._documents.load(place_id)) is None:
            return None
        now, outages = now_ms(), self._uptime.outages
        if holds(saved, "party"):
            party = decode_party(place_id, saved)
            while (later := clock.pass_time(party, Moment(now, outages))) is not party:
                party = later
            preview = party_preview(party, is_full=await self._is_full(party), to_watch=to_watch)
            return preview._replace(party=place_id)
        room = decide.caught_up(document.decode(place_id, saved), Context(now, random, {}, outages))
        return room_preview(view_of(room, None, now), to_watch=to_watch)

    async def _is_full(self, party: Party) -> bool:
        """Read the players only if the party has had at least as many saves as it has places."""
        group = await self._groups.changes(party.id, _AFTER_EVERY_SAVE)
        if group and group.revision >= self._party_players:
            group = await self._groups.changes(party.id, 0)
        if group is None or len(group.members) < self._party_players:
            return False
        roster = Roster(decode_party(party.id, group.head))
        for member in group.members:
            roster.put(member.name, member.number, decode_player(roster.party, member.document))
        return roster.is_full(self._party_players)
