"""When a computer player moves. It takes its time, as a person would."""

from collections.abc import Iterator
from random import Random

from pegbreak.board.state import Board
from pegbreak.rooms.rules.modes import mode_of
from pegbreak.rooms.rules.state import Room

MAKER_MS = 700
GUESS_MS = 1_800
"""While a maker is waiting and watching."""
CONTEST_GUESS_MS = 7_000
"""While time can decide the game."""


def computer_turns(room: Room) -> Iterator[tuple[int, int]]:
    """Yield the time and the seat of each move that a computer has to make."""
    for seat, player in enumerate(room.seats):
        if player and player.computer:
            for board in room.boards:
                if room.mover(board) == seat:
                    wait = MAKER_MS if seat == board.maker else thinking_ms(room, board)
                    yield board.since + (0 if only_computers_play_on(room) else wait), seat


def only_computers_play_on(room: Room) -> bool:
    """Whether a contest is over for its people. Computers then finish without keeping them waiting.

    They are still charged for their thinking, so the result is the one that waiting would bring.
    """
    for board in room.boards:
        player = room.seats[board.breaker]
        if not (board.ending or (player and player.computer)):
            return False
    return mode_of(room).time_counts()


def thinking_ms(room: Room, board: Board) -> int:
    """Return how long a computer takes over the row in play."""
    pace = CONTEST_GUESS_MS if mode_of(room).time_counts() else GUESS_MS
    # Every process has to arrive at the same time.
    return round(pace * Random(board.since + board.breaker).uniform(1, 1.6))
