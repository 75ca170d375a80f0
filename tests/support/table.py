"""Plays the pure game without a server."""

from random import Random

import msgspec
import pytest

from pegbreak.common.errors import Refusal
from pegbreak.common.outages import Outage
from pegbreak.dispatch import parse_command
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.events import events_between
from pegbreak.rooms.rules.state import Context
from pegbreak.rooms.rules.views import view_of


class Table:
    """Players are named by their tokens: 0, 1, 2... in the order in which they first sit down."""

    def __init__(self, players=2, **settings):
        self.now = 1_000_000
        self.random = Random(1)
        self.offline = {}
        self.outages = ()
        command = parse_command("room:create", [{"settings": settings}])
        self.room = decide.create("K7QM2X", "0", command, self.context)
        self.events = []
        for player in range(1, players):
            self.join(player)

    @property
    def context(self):
        return Context(self.now, self.random, self.offline, self.outages)

    @property
    def board(self):
        return self.room.boards[0]

    @property
    def scores(self):
        return [seat and seat.score for seat in self.room.seats]

    def become(self, room):
        self.events = [event.type for event in events_between(self.room, room)]
        self.room = room

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.become(decide.pass_time(self.room, self.context))

    def outage(self, seconds):
        """Nothing is decided until the next `wait`."""
        start, self.now = self.now, self.now + round(seconds * 1000)
        self.outages += (Outage(start, self.now),)

    def join(self, player, name=None):
        self.become(decide.join(self.room, str(player), name, self.context))

    def leave(self, player):
        self.become(decide.leave(self.room, str(player), self.context))

    def send(self, player, name, **arguments):
        command = parse_command(name, [{"game": self.room.game, **arguments}])
        self.become(decide.play(self.room, str(player), command, self.context))

    def guess(self, player, pegs):
        seat = self.room.seat_of(str(player))
        board = next(board for board in self.room.boards if board.breaker == seat)
        self.send(player, "row:confirm", row=len(board.rows), pegs=list(pegs))

    def refusal(self, player, name, **arguments):
        with pytest.raises(Refusal) as refused:
            self.send(player, name, **arguments)
        return refused.value.error

    def view(self, seat):
        return msgspec.json.decode(msgspec.json.encode(view_of(self.room, seat, self.now)))
