"""Everything that differs between room modes. No other module asks which mode it is in."""

from abc import ABC, abstractmethod
from random import Random

from pegbreak.game.board import BY_MAKER, Board
from pegbreak.game.room import ModeName, Room
from pegbreak.game.rules import draw_code


class Mode(ABC):
    seats: int

    @abstractmethod
    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        """Return the boards of a new game, one for each breaker in seat order."""

    def maker_gives_clues(self, room: Room) -> bool:
        return False

    def points(self, room: Room) -> dict[int, int]:
        """Return what each seat earned in the game that just ended."""
        return {}


class Classic(Mode):
    """One seat makes the code and the other breaks it. They swap each game."""

    seats = 2

    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        maker = (room.settings.first_maker + room.game - 1) % 2
        return (Board(maker=maker, breaker=1 - maker),)

    def maker_gives_clues(self, room: Room) -> bool:
        return room.settings.clues == "manual"

    def points(self, room: Room) -> dict[int, int]:
        (board,) = room.boards
        if board.maker is None or board.ending in BY_MAKER.values():
            return {}
        # An unsolved board costs more than any solved one, so giving up or peeking never pays.
        return {board.maker: len(board.rows) if board.solved_fairly else room.rules.rows + 1}


class Solo(Mode):
    """One seat breaks the server's code."""

    seats = 1

    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        return (Board(maker=None, breaker=0, code=draw_code(room.rules, random)),)


MODES: dict[ModeName, Mode] = {"classic": Classic(), "solo": Solo()}


def mode_of(room: Room) -> Mode:
    return MODES[room.settings.mode]
