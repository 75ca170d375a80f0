"""A party or a challenge, played from its making to its results."""

import asyncio
from collections import deque
from random import Random

from tests.chaos.moves import RESIGNS, Move, draw_pegs, draw_rules, guess
from tests.chaos.party_model import HOST, SPECTATOR, PartyModel
from tests.chaos.visitors import Visitor, until

CHALLENGE_EVERY = 3
PLAYERS = (3, 16)
LATE_SHARE = 0.25
CUT_SHORT_SHARE = 0.5
"""Of rounds, which the host ends while rows are still coming. The rest must end by themselves."""
REMOVAL_SHARE = 0.3
THOUGHTS_IN_A_ROUND = 8


class Party:
    def __init__(self, hall, number, seed):
        random = Random(f"{seed} party {number}")
        kind = "party" if number % CHALLENGE_EVERY else "challenge"
        self.id = None
        self.rules = draw_rules(random)
        self.rounds = random.randint(1, 3) if kind == "party" else 1
        self.model = PartyModel(kind, self.rules, self.rounds)
        self.players = [
            Player(hall, self, Random(random.random()), f"Player {n}", may_be_late=n > 1)
            for n in range(random.randint(*PLAYERS))
        ]
        self._host = Host(hall, self, Random(random.random()))
        self._everyone = [self._host, Guest(hall, self, Random(random.random())), *self.players]
        self._settled = False

    async def play(self):
        """Return once every viewer agrees with the recount, which may be never."""
        async with asyncio.TaskGroup() as group:
            for guest in self._everyone:
                group.create_task(guest.run())
            await self._host.direct()
            await until(lambda: not any(self._disagreements()))
            self._settled = True
            for guest in self._everyone:
                guest.leave()

    def audit(self):
        if self.model.results is None:
            self.model.violate("stuck", f"the host has {self._host.view}, {self._host.standings}")
            return
        self.model.audit()
        if not self._settled:
            self.model.violate("wrong standings", next(filter(None, self._disagreements()), ""))

    def _disagreements(self):
        for guest in self._everyone:
            if guest.leaving or guest.name in self.model.removed:
                continue
            if not guest.joined or guest.pending:
                yield f"{guest.name} is not back"
            else:
                yield self.model.disagreement(guest.name, guest.view, guest.standings)


class Guest(Visitor):
    """A spectator, and what players and the host have in common with one."""

    name = SPECTATOR

    def __init__(self, hall, party, random):
        super().__init__(hall, party.model, random)
        self.standings = None
        self._party = party

    async def _visit(self):
        await self._join()
        self._count_the_visit()
        while not self.leaving:
            self._news.clear()
            if not await self._act():
                await self._news.wait()

    async def _join(self, role="spectator"):
        await until(lambda: self._party.id)
        arguments = {"party": self._party.id, "name": self.name, "as": role}
        answer = await self._ask("party:join", arguments)
        self._model.joined(self.name, answer)
        if not answer["ok"]:
            self.leave()

    async def _act(self):
        """Do the next thing, and return whether there was any."""
        return False

    def _hear(self, name, payload):
        self._model.heard(self.name, name, payload)
        if name == "party:standings":
            self.standings = payload
        elif view := payload.get("party"):
            self.view, self.standings, self.joined = view, view["standings"], True
            self._news.set()


class Player(Guest):
    def __init__(self, hall, party, random, name, may_be_late):
        super().__init__(hall, party, random)
        self.name = name
        self.late = may_be_late and random.random() < LATE_SHARE
        self._tried = set()

    async def run(self):
        if self.late:
            await until(lambda: self._party.players[0].view)
            for _ in range(self._random.randrange(THOUGHTS_IN_A_ROUND * self._party.rounds)):
                await self._think()
        await super().run()

    async def _join(self):
        await super()._join("player")

    async def _act(self):
        if not self.pending and (move := self._due_move()):
            await self._think()
            self.pending = move
            self._tried.add(move.turn)
            self._model.sent(move)
        if not self.pending:
            return False
        answer = await self._ask(self.pending.command, self.pending.arguments)
        self._model.answered(self.pending, answer)
        self.pending = None
        return True

    def _due_move(self):
        """The view can lag behind an ack, so no turn is tried twice."""
        view = self.view
        board = view["you"] and view["you"]["board"]
        if view["phase"] != "playing" or not board or board["ending"]:
            return None
        game, rows = {"game": view["round"]}, board["rows"]
        pegs = guess(self._party.rules, rows, self._random)
        row = Move(self.name, "row:confirm", {**game, "row": len(rows), "pegs": pegs})
        resignation = Move(self.name, "game:resign", game)
        if {row.turn, resignation.turn} & self._tried:
            return None
        return resignation if self._random.random() < RESIGNS else row


class Host(Guest):
    name = HOST

    def __init__(self, hall, party, random):
        super().__init__(hall, party, random)
        self._orders = deque()

    async def direct(self):
        """Lead the party to its end. This outlasts connections, so it hands them its commands."""
        party, random = self._party, self._random
        if self._model.kind == "challenge":
            code = draw_pegs(party.rules, random)
            made = await self._order("challenge:create", rules=party.rules, code=code)
        else:
            settings = {"rules": party.rules, "rounds": party.rounds, "clock": None}
            made = await self._order("party:create", settings=settings)
        party.id = made["party"]["id"]
        await until(lambda: all(player.view or player.late for player in party.players))
        for number in range(1, party.rounds + 1):
            await self._hold_round(number)
        # A latecomer may have got in without having heard so yet.
        await until(lambda: all(player.view or player.leaving for player in party.players))
        self._model.results = (await self._order("party:players"))["players"]

    async def _hold_round(self, number):
        party, random = self._party, self._random
        if self._model.kind == "party":
            code = random.choice([{}, {"code": draw_pegs(party.rules, random)}])
            await self._order("party:start", round=number, **code)
        if number == party.rounds and random.random() < REMOVAL_SHARE:
            await self._think()
            await self._remove(party.players[1])
        if random.random() < CUT_SHORT_SHARE:
            for _ in range(random.randrange(THOUGHTS_IN_A_ROUND)):
                await self._think()
            await self._order("party:end", round=number)
        elif self._model.kind == "challenge":
            staying = len(party.players) - len(self._model.removed)
            await until(lambda: self.standings["finished"] == staying)
            await self._order("party:end", round=number)
        await until(lambda: self.view["round"] == number and self.view["phase"] != "playing")
        await self._think()

    async def _remove(self, player):
        self._model.removed.add(player.name)
        await self._order("party:remove", player=player.view["you"]["player"])

    async def _order(self, command, **arguments):
        answer = asyncio.get_running_loop().create_future()
        self._model.host_sent(command, arguments)
        self._orders.append((command, arguments, answer))
        self._news.set()
        return await answer

    async def _join(self):
        is_creating = self._orders and self._orders[0][0].endswith(":create")
        if not is_creating and self.view:
            await super()._join("player")

    async def _act(self):
        if not self._orders:
            return False
        command, arguments, waiting = self._orders[0]
        answer = await self._ask(command, arguments)
        self._orders.popleft()
        if answer["ok"]:
            waiting.set_result(answer)
        else:
            self._model.violate("refused", f"{command} {arguments} got {answer['error']}")
        return True
