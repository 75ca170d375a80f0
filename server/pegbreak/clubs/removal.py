"""What clubs must let go of when the operator removes a place."""

from contextlib import suppress
from datetime import timedelta

from pegbreak.clubs.days import Days
from pegbreak.clubs.party_keeping import WatchParty, party_scores
from pegbreak.clubs.rules.document import KEPT_SECONDS, decode_club
from pegbreak.common.errors import Refusal
from pegbreak.places.kinds import Found
from pegbreak.rooms.rules.daily import date_of
from pegbreak.store.base import JobId, Store


async def clear_up_after(store: Store, place_id: str, found: Found) -> None:
    if found.kind == "party":
        store.jobs.put_off(JobId(place_id, WatchParty.kind), 0)
    elif found.kind == "club":
        with suppress(Refusal):
            club = decode_club(place_id, found.document)
            last = date_of(club.renewed) + timedelta(days=3)
            first = last - timedelta(days=7, seconds=KEPT_SECONDS)
            await Days(store.logs, place_id).delete_all(first, last)
            for each in club.parties:
                await party_scores(store).erase(f"{place_id}:{each.party}")
