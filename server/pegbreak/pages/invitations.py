"""Previews a place from the store alone, so that nothing is saved or kept live."""

from contextlib import suppress

from pegbreak.clubs.rules.document import decode_club
from pegbreak.common.errors import Refusal
from pegbreak.common.words import Words
from pegbreak.core.services import Services
from pegbreak.pages.tags import Preview
from pegbreak.pages.words import club_preview, party_preview, room_preview
from pegbreak.parties.rules import clock
from pegbreak.parties.rules.document import decode_party, decode_player
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.state import Moment
from pegbreak.places.kinds import find
from pegbreak.rooms.rules import decide, document
from pegbreak.rooms.rules.state import Context
from pegbreak.rooms.rules.views import view_of
from pegbreak.store.base import AFTER_EVERY_SAVE


async def invitation_to(
    say: Words, services: Services, place_id: str, *, to_watch: bool
) -> Preview | None:
    """Return None if there is no such place. May raise StoreError or a Refusal.

    A deadline may have passed a moment ago, so time passes on this copy first.
    """
    if (found := await find(services.store, place_id)) is None:
        return None
    if found.kind == "club":
        return club_preview(say, decode_club(place_id, found.document).title)
    now, outages = services.clock.now(), services.uptime.outages_of(place_id)
    if found.kind == "party":
        party = clock.caught_up(decode_party(place_id, found.document), Moment(now, outages))
        if party.next and not to_watch:
            # Whoever is new to this link is led on to there.
            later = await invitation_to(say, services, party.next, to_watch=False)
            return later and later._replace(party=place_id)
        is_full = await _is_full(services, place_id)
        return party_preview(say, party, is_full=is_full, to_watch=to_watch)._replace(
            party=place_id
        )
    room = document.decode(place_id, found.document)
    room = decide.caught_up(room, Context(now, services.random, outages=outages))
    return room_preview(say, view_of(room, None, now), to_watch=to_watch)


async def _is_full(services: Services, party_id: str) -> bool:
    """Read the players only if the party has had at least as many saves as it has places."""
    groups, limit = services.store.groups, services.config.limits.party_players
    group = await groups.changes(party_id, AFTER_EVERY_SAVE)
    if group and group.revision >= limit:
        group = await groups.changes(party_id, 0)
    if group is None or len(group.members) < limit:
        return False
    roster = Roster(decode_party(party_id, group.head))
    for member in group.members:
        with suppress(Refusal):
            roster.put(member.name, member.number, decode_player(roster.party, member.document))
    return roster.is_full(limit)
