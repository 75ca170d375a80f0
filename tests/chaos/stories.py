"""Short-lived rooms, in each of which a seat changes hands in the middle of a game."""

import asyncio
from random import Random

from tests.chaos.leaks import TOKEN_PREFIX
from tests.chaos.moves import Move
from tests.chaos.players import Table, Viewer
from tests.chaos.visitors import until

TWIST_SHARE = 0.4
"""Of the moves that are due from a story's lead, the share that give way to its twist."""


class Story(Table):
    """The last seat has the lead. A subclass has its `twist`, and `_unfold` waits for the end."""

    needs_company = False

    def __init__(self, hall, number, seed):
        super().__init__(hall, number, seed)
        if self.viewers[-1].seat is not None:
            self.viewers.append(self._viewer(hall, None))
        self.lead = [viewer for viewer in self.viewers if viewer.seat is not None][-1]
        self.twisted = False
        self._hall = hall

    @classmethod
    def draw(cls, hall, number, seed):
        story = cls(hall, number, seed)
        is_too_small = cls.needs_company and story.settings["mode"] == "solo"
        return cls.draw(hall, number + 1, f"{seed} again") if is_too_small else story

    async def play(self):
        """Return once every viewer has seen the outcome, which may be never."""
        async with asyncio.TaskGroup() as self._tasks:
            for viewer in self.viewers:
                self._tasks.create_task(viewer.run())
            await self._unfold()
            for viewer in self.viewers:
                viewer.resting = True
            await until(lambda: not any(viewer.pending for viewer in self.present))
            await until(lambda: self.views_agree() and not self.model.missing_moves())
            for viewer in self.viewers:
                viewer.leave()

    def forget_old_games(self):
        """There are few."""

    def cue(self, actor):
        """Return a move that the story needs from this player before any other."""

    def _viewer(self, hall, seat):
        return Actor(hall, self, seat, Random(self._random.random()))


class Leaving(Story):
    def twist(self):
        self.lead.may_lose_seat = True
        return self.lead.move("room:leave", room=self.room_id)

    async def _unfold(self):
        await until(lambda: self.model.counts["room:leave"])
        self.lead.leave()


class Claim(Story):
    needs_company = True

    def twist(self):
        self.lead.leave()

    def cue(self, actor):
        is_due = self.twisted and actor.seat == 0 and not self.model.counts["game:claim"]
        if is_due and self.lead.seat in actor.claimable:
            return actor.move("game:claim", seat=self.lead.seat)
        return None

    async def _unfold(self):
        await until(lambda: self.model.counts["game:claim"])


class SeatMove(Story):
    def twist(self):
        # It starts as a token does, so that it is searched for as one.
        self._secret = f"{TOKEN_PREFIX}{self._random.getrandbits(128):032x}"
        return self.lead.move("seat:offer", secret=self._secret, carry=f"from {self.room_id}")

    async def _unfold(self):
        await until(lambda: self.model.counts["seat:offer"])
        giver, taker = self.lead, self._viewer(self._hall, self.lead.seat)
        giver.may_lose_seat, taker.transfer = True, self._secret
        self.viewers.append(taker)
        self._tasks.create_task(taker.run())
        await until(lambda: taker.welcome and giver.seat is None)
        self.model.check_seat_move(taker.welcome, f"from {self.room_id}", giver.last_seated)
        await until(lambda: taker.view["phase"] == "over" or self._hall.is_closing)


class Computer(Story):
    """A computer takes the lead's place."""

    needs_company = True

    def __init__(self, hall, number, seed):
        super().__init__(hall, number, seed)
        self.viewers.remove(self.lead)
        self.settings["first_maker"] = self._random.randrange(2)
        self._strength = self._random.choice(["easy", "medium", "expert"])
        self.twisted = True

    def cue(self, actor):
        is_due = actor.seat == 0 and not self.model.counts["seat:computer"]
        if is_due and all(actor.view["seats"][: self.lead.seat]):
            return actor.move("seat:computer", seat=self.lead.seat, strength=self._strength)
        return None

    async def _unfold(self):
        host, model = self.viewers[0], self.model
        await until(lambda: model.counts["seat:computer"])
        await until(lambda: model.games_finished or self._hall.is_closing)
        # A contest can last longer than the run, but its computer must not have stopped.
        view = host.view
        phases = [board["phase"] for board in view["boards"] if board["breaker"] == self.lead.seat]
        if view["phase"] == "playing" and phases == ["guessing"]:
            await until(lambda: host.view["version"] > view["version"])


STORIES = [Leaving, Claim, SeatMove, Computer]


class Actor(Viewer):
    def __init__(self, hall, story, seat, random):
        super().__init__(hall, story, seat, random)
        self.resting = False
        self.may_lose_seat = False
        self.last_seated = 0
        """The newest version that came with a seat."""
        self.claimable = []
        self.transfer = None
        self.welcome = None
        """The answer to the join with `transfer`."""

    def move(self, command, **arguments):
        return Move(self.seat, command, {"game": self.view["game"], **arguments})

    def _way_in(self):
        is_taking_over = self.transfer and not self.welcome
        return {"transfer": self.transfer} if is_taking_over else super()._way_in()

    def _next_move(self):
        story = self._table
        if self.resting:
            return None
        if self is story.lead and story.twisted:
            return None if self._has_played(self._twist) else self._twist
        if cue := story.cue(self):
            return cue
        move = super()._next_move()
        if move is None:
            return None
        if move.command == "game:next":
            # Only a claim may need the others to be waiting for the next game.
            is_needed = isinstance(story, Claim) and story.settings["mode"] != "race"
            return move if is_needed or not story.twisted else None
        is_playing = self.view["phase"] == "playing"
        may_twist = is_playing and not self._has_played(self.move("game:resign"))
        if self is story.lead and may_twist and self._random.random() < TWIST_SHARE:
            story.twisted = True
            move = self._twist = story.twist()
        return move

    def _has_played(self, move):
        return move is None or move.turn in self._model.acknowledged

    def _hear(self, name, payload):
        if name == "room:presence":
            self.claimable = payload.get("claimable", [])
            self._news.set()
        elif "room" in payload:
            if payload["seat"] is not None:
                self.last_seated = payload["room"]["version"]
            elif self.may_lose_seat:
                self.seat = None
            if self.transfer and not self.welcome:
                self.welcome = payload
        super()._hear(name, payload)
