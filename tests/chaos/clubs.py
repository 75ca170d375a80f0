"""A club whose members play the daily codes, some before they join. Its table is recounted."""

import asyncio
import time
from datetime import UTC, datetime, timedelta
from random import Random

from tests.chaos.callers import Callers
from tests.chaos.moves import guess
from tests.chaos.visitors import PATIENCE_SECONDS, Visitor, until

MEMBERS = (2, 6)
RESIGN_SHARE = 0.1


class Club:
    def __init__(self, hall, number, seed):
        random, now = Random(f"{seed} club {number}"), datetime.now(UTC)
        # Both have begun somewhere, and neither ends everywhere within ten hours.
        self.days = sorted({str((now + timedelta(hours=hours)).date()) for hours in (-2, 14)})
        self.id = None
        self.violations = {}
        self.members = [
            Member(hall, self, Random(random.random()), f"Member {n}")
            for n in range(random.randint(*MEMBERS))
        ]
        self._hall = hall

    def violate(self, kind, detail):
        self.violations.setdefault(kind, detail)

    async def play(self):
        await asyncio.gather(*(member.run() for member in self.members))

    async def fault(self):
        """What a killed process left undone is taken up by another within a minute."""
        recount = {it.name: (len(it.points), sum(it.points.values())) for it in self.members}
        deadline, span = (
            time.monotonic() + PATIENCE_SECONDS,
            {"from": self.days[0], "to": self.days[-1]},
        )
        async with Callers(self._hall.http) as callers:
            leader = await callers.at(self._hall.urls[0], self.members[0].token)
            while True:
                table = (await leader.do("club:table", club=self.id, **span))["table"]
                days = [await leader.do("club:day", club=self.id, day=day) for day in self.days]
                lines = sorted((line["name"], (line["played"], line["points"])) for line in table)
                boards = sum(len(day["results"]) for day in days)
                if (lines, boards) == (sorted(recount.items()), len(recount) * len(days)):
                    return None
                if time.monotonic() > deadline:
                    return f"club {self.id} has {lines} and {boards} boards, and not {recount}"
                await asyncio.sleep(1)


class Member(Visitor):
    def __init__(self, hall, club, random, name):
        super().__init__(hall, club, random)
        self.name = name
        self.points = {}
        self._club = club
        self._steps = [self._join, *(lambda day=day: self._play(day) for day in club.days)]
        random.shuffle(self._steps)

    async def _visit(self):
        self.joined = True
        while self._steps:
            await self._steps[0]()
            del self._steps[0]
        self.leave()

    async def _do(self, command, **arguments):
        """A bad neighbour may have used up the address's new rooms for a while."""
        while (answer := await self._ask(command, arguments)).get("error", {}).get(
            "code"
        ) == "rate_limited":
            await self._pause()
        if not answer["ok"]:
            self._club.violate("refused", f"{command} got {answer['error']}")
        return answer

    async def _join(self):
        club = self._club
        if self is club.members[0]:
            club.id = (await self._do("club:create", title="Club", name=self.name))["club"]["id"]
        await until(lambda: club.id)
        await self._do("club:join", club=club.id, name=self.name)

    async def _play(self, day):
        while (room := (await self._do("room:daily", day=day))["room"])["phase"] != "over":
            await self._think()
            rules, rows = room["settings"]["rules"], room["boards"][0]["rows"]
            if self._random.random() < RESIGN_SHARE:
                await self._ask("game:resign", {"game": 1})
            else:
                pegs = guess(rules, rows, self._random)
                await self._ask("row:confirm", {"game": 1, "row": len(rows), "pegs": pegs})
        (board,) = room["boards"]
        self.points[day] = 13 - len(board["rows"]) if board["ending"] == "solved" else 0

    def _hear(self, name, payload):
        pass
