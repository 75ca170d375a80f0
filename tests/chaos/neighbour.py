"""Someone who misbehaves at the address that all players share, and the classmates beside them."""

import asyncio
from collections import Counter

from tests.chaos.callers import eventually, new_token, reason_of, require

# The default limits, from `pegbreak --help`.
FAILED_JOINS = 600
NEW_ROOMS = 3_000
PARTY_PLAYERS = 1_000
STRIKES = 2
SHARE = 20
"""What a token may take of the second half of its address's rate."""

COMMANDS_IN_A_TAB = 100
"""Well within a connection's own limit, which would otherwise be the one that is met."""
AT_ONCE = 20
HOSTS, TOGGLES = 280, 10
STRANGERS = 6
ALERTS = 150
"""More than one sender may have waiting."""

_MAKERS = [new_token() for _ in range(NEW_ROOMS // 2 // COMMANDS_IN_A_TAB + 2)]
"""The same at each visit, since new tokens would in the end leave the players no rooms."""


class Neighbour:
    """With a `zeal` under 1 they do that share of what is costly, and so fill nothing up."""

    def __init__(self, callers, url, push, zeal):
        self._callers = callers
        self._url = url
        self._push = push
        self._zeal = zeal

    @property
    def misdeeds(self):
        return [
            self.guess_codes,
            self.make_rooms,
            self.fill_a_party,
            self.toggle_locks,
            self.pair_and_leave,
            self.flood_alerts,
        ]

    async def guess_codes(self):
        """With ever new tokens, until the whole address has no wrong code left."""
        _, party = await self._party()

        async def guess():
            return await _repeat(await self._connect(), SHARE, "party:join", party="ZZZZZZ")

        await _together(guess, FAILED_JOINS // SHARE + 2)
        # The address gets one more try each second, which must be gone when a classmate comes.
        for _ in range(3):
            require("too_many_failed_joins" in await guess(), "the guesser was not stopped")
            await (await self._connect()).do("party:join", party=party)

    async def make_rooms(self):
        async def make(token):
            return await _repeat(await self._connect(token), COMMANDS_IN_A_TAB, "room:create")

        tokens = _MAKERS[: self._share(len(_MAKERS))]
        made = sum(reasons[None] for reasons in await asyncio.gather(*map(make, tokens)))
        require(made < NEW_ROOMS // 2 + COMMANDS_IN_A_TAB, f"a few tokens made {made} rooms")
        classmate = await self._connect()
        await classmate.do("room:daily")
        await classmate.do("room:create")

    async def fill_a_party(self):
        _, party = await self._party()
        patient = await self._connect()
        place = (await patient.do("party:join", party=party))["party"]["you"]["player"]

        async def come_and_go():
            tab = await self._connect()
            await tab.do("party:join", party=party)
            await tab.close()

        await _together(come_and_go, self._share(PARTY_PLAYERS - 1))
        for _ in range(STRANGERS):
            await (await self._connect()).do("party:join", party=party)
        view = (await patient.do("party:join", party=party, resume=True))["party"]
        require(view["you"] and view["you"]["player"] == place, f"{place} gave way in {party}")

    async def toggle_locks(self):
        async def toggle(host):
            for turn in range(TOGGLES):
                await host.do("party:lock", locked=turn % 2 == 0)

        parties = await _together(self._party, self._share(HOSTS))
        await asyncio.gather(*(toggle(host) for host, _ in parties))

    async def pair_and_leave(self):
        leaver, rooms = await self._connect(), Counter()
        for _ in range(STRANGERS):
            own = (await leaver.do("room:pair"))["room"]["id"]
            met = (await (await self._connect()).do("room:pair"))["room"]["id"]
            await leaver.do("room:leave", room=own)
            rooms["abandoned" if met == own else met] += 1
        require(rooms.pop("abandoned", 0) <= STRIKES, "a leaver kept meeting strangers")
        require(list(rooms.values()).count(1) <= 1, f"strangers did not meet: {rooms}")

    async def flood_alerts(self):
        """The neighbour's devices never answer, so their alerts keep waiting at the server."""
        released, devices = asyncio.Event(), []
        self._callers.callback(released.set)

        async def alert(sender):
            absent, device = await self._connect(), self._push.device()
            if sender:
                device.answers.append(released)
                devices.append(device)
            await absent.do("push:subscribe", subscription=device.subscription)
            room = (await absent.do("room:create"))["room"]["id"]
            await absent.close()
            await (await self._connect(sender)).do("room:join", room=room)
            return device

        sender = new_token()
        await _together(lambda: alert(sender), self._share(ALERTS))
        await eventually(lambda: any(it.pushes for it in devices), "the flood never began")
        classmates = await alert(None)
        await eventually(lambda: classmates.pushes, "a classmate's alert was lost in a flood")

    def _share(self, count):
        return max(1, round(count * self._zeal))

    def _connect(self, token=None):
        return self._callers.at(self._url, token)

    async def _party(self):
        host = await self._connect()
        return host, (await host.do("party:create"))["party"]["id"]


async def _repeat(tab, times, command, **arguments):
    """Stop at a limit. Return the count of each reason, with None for `ok`."""
    reasons = Counter()
    while reasons.total() < times:
        answer = await tab.ask(command, **arguments)
        reasons[reason_of(answer)] += 1
        if answer.get("error", {}).get("code") == "rate_limited":
            break
    return reasons


async def _together(deed, times):
    lanes = asyncio.Semaphore(AT_ONCE)

    async def once():
        async with lanes:
            return await deed()

    return await asyncio.gather(*(once() for _ in range(times)))
