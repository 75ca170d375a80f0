"""The players and spectators of a room."""

from random import Random

from tests.chaos.model import Model
from tests.chaos.moves import draw_settings, next_move
from tests.chaos.rules import PLAYERS, SEATS
from tests.chaos.visitors import Visitor

DRAFT_SHARE = 0.3


class Table:
    """One room, with its viewers and its model."""

    def __init__(self, hall, number, seed):
        self._random = random = Random(f"{seed} {type(self).__name__} {number}")
        self.settings = draw_settings(number, random)
        self.model = Model()
        self.room_id = None
        self.seated = set()
        self.seats = range(SEATS[self.settings["mode"]])
        spectators = [None] * random.randint(1, 2) * (random.random() < hall.watched_share)
        seats = [*range(PLAYERS[self.settings["mode"]]), *spectators]
        self.viewers = [self._viewer(hall, seat) for seat in seats]

    def _viewer(self, hall, seat):
        return Viewer(hall, self, seat, Random(self._random.random()))

    def forget_old_games(self):
        """Audit the games that every viewer is done with, so that a run can be of any length."""
        if all(viewer.view for viewer in self.viewers):
            self.model.audit(before_game=min(viewer.oldest_game for viewer in self.present))

    @property
    def present(self):
        return [viewer for viewer in self.viewers if not viewer.leaving]

    def views_agree(self):
        return all(
            viewer.joined and viewer.view["version"] == self.model.version
            for viewer in self.present
        )

    def presence_is_right(self):
        seats = [viewer.seat for viewer in self.present]
        right = [seat in seats for seat in self.seats], seats.count(None)
        return all(viewer.joined and viewer.presence == right for viewer in self.present)


class Viewer(Visitor):
    def __init__(self, hall, table, seat, random):
        super().__init__(hall, table.model, random)
        self.seat = seat
        self.presence = None
        self._table = table
        self._considered = None

    @property
    def oldest_game(self):
        """The earliest that this viewer can still play in, or hear of."""
        move = self.pending or self._considered
        return move.turn[0] if move else self.view["game"]

    def _forget_the_connection(self):
        self.joined, self.presence = False, None

    async def _visit(self):
        await self._join()
        self._count_the_visit()
        while not self.leaving:
            self._news.clear()
            if self.pending or await self._choose_a_move():
                answer = await self._ask(self.pending.command, self.pending.arguments)
                self._model.answered(self.pending, answer)
                self.pending = None
            else:
                await self._news.wait()

    async def _join(self):
        table = self._table
        # Joiners take the lowest free seat, so they come in order.
        while self.seat != 0 and (self.seat or 1) - 1 not in table.seated:
            await self._pause()
        known = self._model.version
        if table.room_id is None:
            answer = await self._ask("room:create", {"settings": table.settings})
        else:
            answer = await self._ask("room:join", {"room": table.room_id, **self._way_in()})
        if not answer["ok"]:
            self._model.violate("refused", f"a join got {answer['error']}")
            self.leave()
            return
        table.seated.add(self.seat)
        if answer["room"]["version"] < known:
            self._model.violate("lost move", f"version {known} went back to {answer['room']}")

    def _way_in(self):
        return {"as": "spectator"} if self.seat is None else {"resume": self.view is not None}

    def _next_move(self):
        return next_move(self.view, self.seat, self._model.acknowledged, self._random)

    async def _choose_a_move(self):
        if self.seat is None:
            return False
        move = self._considered = self._next_move()
        if move:
            await self._think()
        if not move or not self._hall.playing:
            return False
        self.pending = move
        self._model.sent(move)
        if move.command == "row:confirm" and self._random.random() < DRAFT_SHARE:
            pegs = [*move.arguments["pegs"][:-1], None]
            if self._table.settings["mode"] != "race":
                self._model.drafted(pegs)
            await self.connection.tell("row:draft", {**move.arguments, "pegs": pegs})
        return True

    def _hear(self, name, payload):
        self._model.heard(self.seat, name, payload)
        if name == "room:presence":
            self.presence = payload["online"], payload["spectators"]
        elif "room" in payload:
            if name == "room:update":
                self._model.check_events(self.view, payload)
            # The connection can be lost before whoever waits for this ack gets it.
            self._table.room_id = payload["room"]["id"]
            before, self.view, self.joined = self.view, payload["room"], True
            if self.seat == 0 and before and before["game"] < self.view["game"]:
                self._table.forget_old_games()
            self._news.set()
