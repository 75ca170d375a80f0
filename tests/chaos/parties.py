"""A party, homework or a challenge, played from its making to its results."""

import asyncio
import time
from collections import deque
from random import Random

from tests.chaos.moves import RESIGNS, Move, draw_pegs, draw_rules, guess
from tests.chaos.party_model import HOST, SPECTATOR, PartyModel
from tests.chaos.visitors import Visitor, until

KINDS = "challenge", "party", "homework", "party", "party"
WITH_A_CLOCK = 1
"""Which of those has one round, which only its clock can end."""
PLAYERS = (3, 16)
LATE_SHARE = 0.25
CUT_SHORT_SHARE = 0.5
"""Of rounds, which the host ends while rows are still coming. The rest must end by themselves."""
REMOVAL_SHARE = LOCK_SHARE = 0.3
LEAVER_SHARE = AGAIN_SHARE = 0.5
THOUGHTS_IN_A_ROUND = 8
DAWDLER, UNWANTED, LEAVER = range(3)
"""The players who may leave a round to its clock, be removed, and leave. None of them is late."""


class Party:
    def __init__(self, hall, number, seed, before=None):
        """It is the sequel to the party `before`, if that one's host wants to play again."""
        random = Random(f"{seed} party {number}")
        self.id = None
        self.previous = previous = before if before and before.wants_more else None
        if previous:
            self.rules, self.rounds = previous.rules, previous.rounds
            self.model = previous.model.sequel()
        else:
            kind = KINDS[number % len(KINDS)]
            has_clock = number % len(KINDS) == WITH_A_CLOCK
            self.rules = draw_rules(random)
            self.rounds = 1 if kind == "challenge" or has_clock else random.randint(1, 3)
            self.model = PartyModel(kind, self.rules, self.rounds, has_clock=has_clock)
        may_go_on = not previous and self.model.kind != "challenge"
        self.wants_more = may_go_on and random.random() < AGAIN_SHARE
        self.players = [
            Player(hall, self, Random(random.random()), n)
            for n in range(len(previous.players) if previous else random.randint(*PLAYERS))
        ]
        self._host = Host(hall, self, Random(random.random()))
        self._everyone = [self._host, Guest(hall, self, Random(random.random())), *self.players]
        self._settled = False
        for guest, earlier in zip(
            self._everyone, previous._everyone if previous else (), strict=False
        ):
            guest.token = earlier.token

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
        party = self._party
        # Someone who missed the party before has only its code.
        is_led_on = role == "player" and party.previous and self._model.is_stranger(self.name)
        place = party.previous.id if is_led_on else party.id
        arguments = {"party": place, "name": self.name, "as": role}
        self._model.joining(self.name)
        answer = await self._ask("party:join", arguments)
        self._model.joined(self.name, answer)
        if not answer["ok"]:
            self.leave()

    async def _act(self):
        """Do the next thing, and return whether there was any."""
        return False

    def _hear(self, name, payload):
        about = payload["party"]["id"] if "party" in payload else self.view and self.view["id"]
        if (previous := self._party.previous) and about in (None, previous.id):
            return
        self._model.heard(self.name, name, payload)
        if name == "party:standings":
            self.standings = payload
        elif view := payload.get("party"):
            self.view, self.standings, self.joined = view, view["standings"], True
            self._news.set()


class Player(Guest):
    def __init__(self, hall, party, random, number):
        super().__init__(hall, party, random)
        self.name = f"Pupil {number}"
        self.late = number > LEAVER and random.random() < LATE_SHARE
        self._dawdles = number == DAWDLER and party.model.has_clock
        leaves = number == LEAVER and not party.model.is_relaxed and random.random() < LEAVER_SHARE
        self._moves_before_leaving = random.randrange(3 * party.rounds) if leaves else None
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
        if (
            not self.pending
            and self.view["round"]
            and len(self._tried) == self._moves_before_leaving
        ):
            self._model.leaving(self.name)
            self._model.left(self.name, await self._ask("party:leave", {"party": self._party.id}))
            self.leave()
        elif not self.pending and (move := self._due_move()):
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
        if view["phase"] != "playing" or not board or board["ending"] or self._dawdles:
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
        party, model = self._party, self._model
        party.id = (await self._make())["party"]["id"]
        if model.kind == "homework":
            codes = [draw_pegs(party.rules, self._random) for _ in range(party.rounds)]
            await self._order("party:configure", codes=codes)
        await until(lambda: all(it.view or it.late or it.leaving for it in party.players))
        for number in [1] if model.is_relaxed else range(1, party.rounds + 1):
            await self._hold_round(number)
        # A latecomer may have got in without having heard so yet.
        await until(lambda: all(player.view or player.leaving for player in party.players))
        model.results = (await self._order("party:players"))["players"]

    async def _make(self):
        party, model = self._party, self._model
        if party.previous:
            return await self._order("party:again")
        if model.kind == "challenge":
            code = draw_pegs(party.rules, self._random)
            return await self._order("challenge:create", rules=party.rules, code=code)
        settings = {
            "rules": party.rules,
            "rounds": party.rounds,
            "clock": 1 if model.has_clock else None,
            "pace": "relaxed" if model.is_relaxed else "live",
        }
        return await self._order("party:create", settings=settings)

    async def _hold_round(self, number):
        """A relaxed party's rounds are all held as one."""
        party, model, random = self._party, self._model, self._random
        began, last = time.monotonic(), party.rounds if model.is_relaxed else number
        if model.kind != "challenge":
            is_chosen = model.kind == "party" and random.random() < 0.5
            code = {"code": draw_pegs(party.rules, random)} if is_chosen else {}
            await self._order("party:start", round=number, **code)
        if random.random() < LOCK_SHARE:
            await self._order("party:lock", locked=True)
            model.locked()
        if (
            last == party.rounds
            and party.players[UNWANTED].view
            and random.random() < REMOVAL_SHARE
        ):
            await self._think()
            await self._remove(party.players[UNWANTED])
        if not model.has_clock and random.random() < CUT_SHORT_SHARE:
            for _ in range(random.randrange(THOUGHTS_IN_A_ROUND)):
                await self._think()
            await self._order("party:end", round=number)
        elif model.is_relaxed:
            await until(lambda: self.standings["finished"] == self._count_those_staying())
            await self._order("party:end", round=number)
        await until(lambda: self.view["round"] == last and self.view["phase"] != "playing")
        model.round_lasted(time.monotonic() - began)
        await self._think()

    def _count_those_staying(self):
        removed = self._model.removed
        return sum(not (it.leaving or it.name in removed) for it in self._party.players)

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
        if not is_creating and self.view and self._party.id:
            await super()._join("player")
        elif previous := self._party.previous:
            await self._ask("party:join", {"party": previous.id})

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
