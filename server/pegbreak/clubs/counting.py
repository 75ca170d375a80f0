"""Brings each daily result into its player's clubs."""

from collections.abc import Iterator

from msgspec.structs import replace

from pegbreak.board.entry import Entry, pegs_of
from pegbreak.clubs.days import Days
from pegbreak.clubs.live import LiveClub
from pegbreak.clubs.own_clubs import Held, OwnClubs
from pegbreak.clubs.rules import document
from pegbreak.clubs.rules.results import DailyResult
from pegbreak.common.errors import Refusal
from pegbreak.common.formats import FIRST
from pegbreak.core.due import Work
from pegbreak.core.services import Services
from pegbreak.parties.rules.slips import slips_in
from pegbreak.places.facts import GameEnded
from pegbreak.places.registry import Places
from pegbreak.store.keys import place_key
from pegbreak.store.saving import Saving, decide_and_save


class CountInClubs(Work, frozen=True):
    kind = "count-in-clubs"
    owner: str
    game: Entry


class Counting:
    def __init__(self, services: Services, places: Places, own: OwnClubs) -> None:
        self._services = services
        self._store = services.store
        self._places = places
        self._own = own
        services.due.when(GameEnded, _for_a_daily_game)
        services.due.handle(CountInClubs, self.count)

    async def count(self, work: CountInClubs) -> None:
        """A club that cannot take the result now holds up no other, and the job comes again."""
        person, put_off = await self._services.people.find(work.owner), None
        for listed in await self._own.listed(person):
            try:
                held = await self._own.look_up(listed)
                if held and held.member.is_in and held.member.owner in person.owners:
                    await self._count_in(held, work.game)
            except Refusal as refusal:
                put_off = refusal if refusal.may_pass else put_off
        if put_off:
            raise put_off

    async def _count_in(self, held: Held, game: Entry) -> None:
        """It reads only this member, so it costs the same in a club of any size."""
        day, now = game.day, self._services.clock.now()
        if not (day and game.code) or game.ending == "unseen" or held.member.scores.has(day):
            return
        await self._keep_alive(held.club)
        result = DailyResult(FIRST, game.code, game.guesses, game.ending)
        await Days(self._store.logs, held.club).add(day, held.key, result, now)
        code, guesses = pegs_of(game.code), list(map(pegs_of, game.guesses))
        slips = len(list(slips_in(game.rules, code, guesses)))
        groups, head, saved = self._store.groups, None, None

        async def reload() -> None:
            nonlocal head, saved
            head = await self._store.load(place_key(held.club))
            saved = await groups.member(held.club, held.key)

        async def write(head: bytes, after: bytes) -> bool:
            return bool(await groups.save_member(held.club, head, held.key, saved, after, 0))

        def decide() -> Saving | None:
            if not (head and saved and (member := document.decode_member(saved)).is_in):
                return None
            scores = member.scores.with_day(day, result.points, slips)
            return write(head, document.encode_member(replace(member, scores=scores)))

        await decide_and_save(decide, reload)
        if isinstance(live := self._places.live("club", held.club), LiveClub):
            live.announce()

    async def _keep_alive(self, club_id: str) -> None:
        """If another saves the club first, the next result does this."""
        now, head = self._services.clock.now(), await self._store.load(place_key(club_id))
        if head and now > (club := document.decode_club(club_id, head)).renewed + document.RENEW_MS:
            renewed = document.encode_club(replace(club, version=club.version + 1, renewed=now))
            await self._store.groups.save_head(club_id, head, renewed, document.KEPT_SECONDS)


def _for_a_daily_game(game: GameEnded) -> Iterator[CountInClubs]:
    for player in game.players if game.daily else ():
        yield CountInClubs(player.owner, player.entry)
