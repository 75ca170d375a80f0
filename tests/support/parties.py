"""A party's people, as Socket.IO clients that keep their latest view."""

from pegbreak.parties.live import STANDINGS_MS
from tests.support.clients import Client, eventually

CODE, MISS = [1, 2, 3, 4], [5, 5, 6, 6]


class Guest(Client):
    party = standings = clock = None

    def _hear(self, event, payload):
        super()._hear(event, payload)
        if event == "party:update":
            self._see(payload["party"])
        elif event == "party:standings":
            self.standings = payload

    def _see(self, party):
        self.party, self.standings = party, party["standings"]

    @property
    def you(self):
        return self.party["you"]

    async def ask(self, command, **arguments):
        game = self.party["round"] if self.party else 1
        return await self.call(command, {"game": game, **arguments})

    async def reason(self, command, **arguments):
        error = (await self.ask(command, **arguments))["error"]
        return error["code"], error["reason"]

    async def go(self, command, **arguments):
        """Send a command that enters a party, and return its view."""
        heard = len(self.heard("party:update"))
        party = (await self.do(command, **arguments))["party"]
        later = [update["party"] for update in self.heard("party:update")[heard:]]
        newer = [v for v in later if v["id"] == party["id"] and v["version"] > party["version"]]
        self._see(newer[-1] if newer else party)
        return party

    async def play(self, *rows):
        for pegs in rows:
            await self.do("row:confirm", row=len(self.you["board"]["rows"]), pegs=pegs)

    async def listed(self):
        """Return the host's list, by public id."""
        return {each["player"]: each for each in (await self.do("party:players"))["players"]}

    async def reaches(self, phase, round_=None):
        await eventually(
            lambda: self.party["phase"] == phase and round_ in (None, self.party["round"])
        )

    async def counts(self, **expected):
        def is_so():
            return expected.items() <= self.standings.items()

        if self.clock and not is_so():
            self.clock.skip(STANDINGS_MS / 1000)
        await eventually(is_so)


class Venue:
    """Hands out guests on each of a site's servers in turn."""

    def __init__(self, site, urls):
        self.site, self.urls, self._turn = site, urls, 0

    async def guest(self, token=None):
        self._turn += 1
        guest = Guest(token)
        guest.clock = self.site.clock
        self.site.push_async_callback(guest.close)
        return await guest.connect(self.urls[self._turn % len(self.urls)])

    async def join(self, host, token=None, **arguments):
        guest = await self.guest(token)
        await guest.go("party:join", party=host.party["id"], **arguments)
        return guest

    async def party(self, players, *, title=None, codes=None, **settings):
        """Return the host and the players of a new party."""
        host = await self.guest()
        await host.go("party:create", title=title, codes=codes, settings=settings)
        return host, *[await self.join(host) for _ in range(players)]


async def start(host, *others, code=CODE):
    number = host.party["round"] + 1
    await host.do("party:start", round=number, code=code)
    for guest in (host, *others):
        await guest.reaches("playing", number)
