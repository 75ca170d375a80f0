"""Keeps a club's list of its parties, and its members' scores in each."""

from contextlib import suppress

from msgspec.structs import replace

from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.rules.document import KEPT_SECONDS
from pegbreak.clubs.rules.results import PartyScores
from pegbreak.clubs.rules.state import Club, ClubParty
from pegbreak.common.errors import Refusal
from pegbreak.common.formats import FIRST
from pegbreak.common.tasks import in_slices
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules.clock import last_moment
from pegbreak.parties.rules.reports import round_reports
from pegbreak.parties.rules.state import Player
from pegbreak.places.facts import PartyChanged, PartyEnded, PartyMade
from pegbreak.places.kinds import REMOVED
from pegbreak.places.registry import Places
from pegbreak.store.base import Store
from pegbreak.store.documents import Documents
from pegbreak.store.keys import place_key

MOST_PARTIES = 400


class NoteParty(Work, frozen=True):
    kind = "note-party"
    party: str
    club: str


class ListParty(NoteParty, frozen=True):
    """The same for a new party, which its club has by the time of its ack."""

    kind = "list-party"
    before_ack = True


class WatchParty(Work, frozen=True):
    """A party that nobody finishes expires, or may be removed, and must not stay in its club."""

    kind = "watch-party"
    party: str
    club: str


def party_scores(store: Store) -> Documents[PartyScores]:
    """Each is named `CLUB:PARTY`."""
    return Documents(store, "club-party", PartyScores(FIRST), 3 * KEPT_SECONDS)


class PartyKeeping:
    def __init__(self, services: Services, places: Places) -> None:
        self._services = services
        self._places = places
        self._scores = party_scores(services.store)
        services.due.when(PartyMade, lambda made: [ListParty(*made)])
        services.due.when(PartyChanged, _note)
        services.due.when(PartyEnded, _note)
        services.due.handle(ListParty, self._list)
        services.due.handle(NoteParty, self._note)
        services.due.handle(WatchParty, self._watch)

    async def _list(self, work: ListParty) -> None:
        """The party is made by now, so its maker must not be refused. Its next change lists it."""
        with suppress(Refusal):
            await self._note(work)

    async def _note(self, work: NoteParty) -> None:
        async with self._places.reading(LiveClub, work.club) as club:
            with self._places.using(LiveParty, work.party) as live:
                await self._keep(club, live)

    async def _keep(self, club: LiveClub, live: LiveParty) -> None:
        """Two of these can race, so each ends only if what it saved is still the party's state."""
        services, seen = self._services, None
        await live.read()
        if all(each.party != live.id for each in club.club.parties):
            club.roster.require_leader((await services.people.find(live.party.host)).owners)
            watch = WatchParty(live.id, club.id)
            await services.store.jobs.add(services.due.job_for(live.id, watch, 0, watch.kind))
        while seen != (
            seen := (live.party.version, live.revision if live.party.phase == "over" else 0)
        ):
            if live.party.phase in ("between", "over"):
                await self._scores.put(f"{club.id}:{live.id}", await _scores_in(club, live))
            await club.change_club(lambda it: _with_party(it, live, services.clock.now()))
            await live.read()

    async def _watch(self, work: WatchParty) -> int | None:
        store, key = self._services.store, place_key(work.party)
        if await store.load(key) == REMOVED:
            await self._scores.erase(f"{work.club}:{work.party}")
        elif seconds := await store.time_to_live(key):
            return self._services.clock.now() + round(seconds * 1000) + 60_000
        was_played = (await self._scores.read(f"{work.club}:{work.party}")).marks != b""

        def closed(club: Club) -> Club:
            kept = (
                replace(each, phase="over") if each.party == work.party else each
                for each in club.parties
                if was_played or each.party != work.party
            )
            return replace(club, parties=tuple(kept))

        async with self._places.reading(LiveClub, work.club) as club:
            await club.change_club(closed)
        return None


async def scores_so_far(places: Places, club: LiveClub, listed: ClubParty) -> PartyScores:
    """Scores are kept as each round ends. Homework's rounds all end together, after days."""
    if (listed.pace, listed.phase) == ("relaxed", "playing"):
        with suppress(Refusal):
            async with places.reading(LiveParty, listed.party) as live:
                return await _scores_in(club, live)
    return await party_scores(club.services.store).read(f"{club.id}:{listed.party}")


async def _scores_in(club: LiveClub, live: LiveParty) -> PartyScores:
    party, moment, people, members = live.party, live.moment(), club.services.people, []
    for entrant in list(live.roster):
        owner = entrant.owner
        enrolled = club.roster.of([owner]) or club.roster.of((await people.find(owner)).owners)
        if enrolled and entrant.has_played:
            members.append((enrolled.number, entrant))

    def slips(player: Player) -> int:
        return sum(it.slips or 0 for it in round_reports(party, player, moment) if it)

    scores = ((number, entrant.points, slips(entrant.player)) for number, entrant in members)
    return PartyScores.of(await in_slices(scores))


def _with_party(club: Club, live: LiveParty, now: int) -> Club:
    party, old = live.party, next((it for it in club.parties if it.party == live.id), None)
    phase = "playing" if party.phase == "between" else party.phase
    at = old.at if old else now
    new = ClubParty(party.id, party.title, at, party.settings.pace, phase, last_moment(party))
    parties = (
        tuple(new if it is old else it for it in club.parties) if old else (new, *club.parties)
    )
    return replace(
        club, parties=parties[:MOST_PARTIES], renewed=now if new != old else club.renewed
    )


def _note(fact: PartyChanged | PartyEnded) -> list[NoteParty]:
    return [NoteParty(fact.place, fact.club)] if fact.club else []
