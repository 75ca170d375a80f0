"""Everything that differs between room modes.

Other modules never ask which mode a room is in. They ask `mode_of(room)` about one rule.
"""

from abc import ABC, abstractmethod
from random import Random
from typing import ClassVar, NamedTuple

from msgspec.structs import replace

from pegbreak.board.rules import draw_code
from pegbreak.board.state import BY_MAKER, Board
from pegbreak.rooms.rules.daily import has_ended_everywhere
from pegbreak.rooms.rules.state import ModeName, Outcome, Room, Settings


class Judgement(NamedTuple):
    """How a finished game went."""

    outcome: Outcome
    board: Board | None
    """The board that decided the game."""
    points: dict[int, int]
    """What each seat adds to its score."""
    winner: int | None = None


class Mode(ABC):
    """A mode gives its seats, `deal` and `judge`, and overrides the rules in which it differs."""

    seats: ClassVar[int]
    is_one_off: ClassVar[bool] = False
    """Whether it is one game, as it comes: nothing to arrange, and no seat to give up."""
    has_winner: ClassVar[bool] = False

    @abstractmethod
    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        """Return the boards of a new game, one for each breaker in seat order."""

    @abstractmethod
    def judge(self, room: Room) -> Judgement:
        """Say how the game went, once all its boards have ended."""

    def ranks(self, room: Room) -> dict[int, int]:
        """Return the place so far, from 1, of each breaker who has one."""
        return {}

    def is_decided(self, room: Room) -> bool:
        """Whether a game goes on whose winner can change only if the leader leaves."""
        return False

    def settings_for(self, room: Room, game: int) -> Settings:
        """Return the settings that a host would choose to get this game just as it comes."""
        return room.settings

    def has_enough_players(self, room: Room) -> bool:
        return None not in room.seats

    def starts_by_itself(self) -> bool:
        """Whether a game starts as soon as it has enough players. If not, the host starts it."""
        return True

    def waits_for_the_offline(self) -> bool:
        """Whether the next game waits for a player who has no connection. If not, they sit out."""
        return True

    def newcomer_resets_scores(self) -> bool:
        return True

    def maker_gives_clues(self, room: Room) -> bool:
        return False

    def allows_peeking(self) -> bool:
        return True

    def hides_pegs(self, room: Room, now: int) -> bool:
        """Whether a breaker's rows and drafts, and the code at the end, are still theirs alone."""
        return False

    def outlasts_its_maker(self, board: Board) -> bool:
        """Whether this board goes on when its maker gives up."""
        return False

    def time_counts(self) -> bool:
        """Whether a breaker's time can decide the game."""
        return False


class _OneBoard(Mode):
    def judge(self, room: Room) -> Judgement:
        (board,) = room.boards
        assert board.ending
        outcome: Outcome = "peeked" if board.peeked and board.ending == "solved" else board.ending
        if board.maker is None or board.ending in BY_MAKER.values():
            return Judgement(outcome, board, {})
        # An unsolved board costs more than any solved one, so giving up or peeking never pays.
        points = len(board.rows) if outcome == "solved" else room.rules.rows + 1
        return Judgement(outcome, board, {board.maker: points})


class _Contest(Mode):
    """Everyone breaks at once. The least effort wins, among the solvers who stay to the end."""

    has_winner = True

    def judge(self, room: Room) -> Judgement:
        best, second, *_ = [*self._contenders(room), None, None]
        if best is None or (second and second.effort == best.effort):
            return Judgement("draw", None, {})
        outcome: Outcome = "only_solver"
        if second:
            outcome = "fewest_rows" if len(best.rows) < len(second.rows) else "least_time"
        return Judgement(outcome, best, {best.breaker: 1}, winner=best.breaker)

    def ranks(self, room: Room) -> dict[int, int]:
        efforts = {b.breaker: b.effort for b in room.boards if b.ending == "solved"}
        if not efforts:
            return {}
        leaders = self._leaders(room, efforts)
        lead = efforts[leaders[0]] if leaders else max(efforts.values())
        # Whoever did as well as the leaders, and is not one, has left. They come last.
        order = {seat: (seat not in leaders and e <= lead, e) for seat, e in efforts.items()}
        first = 1 if leaders else 2
        return {seat: first + sum(o < own for o in order.values()) for seat, own in order.items()}

    def is_decided(self, room: Room) -> bool:
        if room.phase != "playing" or not (contenders := self._contenders(room)):
            return False
        rows, time = contenders[0].effort
        for board in room.boards:
            # People's clocks run in step, so whoever is still playing has taken longer.
            could_be_quicker = board.breaker not in room.humans and board.used_ms < time
            most_rows = rows if could_be_quicker or room.is_relaxed else rows - 1
            if not board.ending and len(board.rows) < most_rows:
                return False
        return True

    def allows_peeking(self) -> bool:
        return False

    def outlasts_its_maker(self, board: Board) -> bool:
        return board.code is not None

    def time_counts(self) -> bool:
        return True

    def _contenders(self, room: Room) -> list[Board]:
        """Return the solved boards whose breakers are still here, best first."""
        solved = (b for b in room.boards if b.ending == "solved" and room.seats[b.breaker])
        return sorted(solved, key=lambda board: board.effort)

    def _leaders(self, room: Room, efforts: dict[int, tuple[int, int]]) -> list[int]:
        if room.phase != "over":
            contenders = self._contenders(room)
            return [b.breaker for b in contenders if b.effort == contenders[0].effort]
        # Seats change after a game, so only its outcome says who led. A draw was a dead heat,
        # unless every solver had left.
        if room.winner in efforts:
            return [room.winner]
        every = list(efforts.values())
        dead_heat = min((effort for effort in every if every.count(effort) > 1), default=None)
        return [seat for seat, effort in efforts.items() if effort == dead_heat]


class Classic(_OneBoard):
    """One seat makes the code and the other breaks it. They swap each game."""

    seats = 2

    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        maker = self.settings_for(room, room.game).first_maker
        return (Board(maker=maker, breaker=1 - maker),)

    def settings_for(self, room: Room, game: int) -> Settings:
        maker = (room.settings.first_maker + game - room.settings_since) % 2
        return replace(room.settings, first_maker=maker)

    def maker_gives_clues(self, room: Room) -> bool:
        return room.settings.clues == "manual"


class Solo(_OneBoard):
    """One seat breaks the server's code."""

    seats = 1

    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        return (Board.against(draw_code(room.rules, random)),)


class Daily(Solo):
    """One solo game with the code of the day. Its player can only play it or resign."""

    is_one_off = True

    def allows_peeking(self) -> bool:
        return False

    def hides_pegs(self, room: Room, now: int) -> bool:
        return not has_ended_everywhere(room.daily or "", now)


class Duel(_Contest):
    """Each of two seats makes a code for the other."""

    seats = 2

    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        return Board(maker=1, breaker=0), Board(maker=0, breaker=1)

    def judge(self, room: Room) -> Judgement:
        for board in room.boards:
            if board.ending in BY_MAKER.values() and room.seats[board.breaker]:
                return Judgement("walkover", board, {board.breaker: 1}, winner=board.breaker)
        return super().judge(room)


class Race(_Contest):
    """Up to eight seats break one code of the server's, so their pegs would give it away."""

    seats = 8
    fewest_players = 2

    def deal(self, room: Room, random: Random) -> tuple[Board, ...]:
        code = draw_code(room.rules, random)
        return tuple(Board.against(code, breaker=seat) for seat in room.players)

    def has_enough_players(self, room: Room) -> bool:
        return len(room.players) >= self.fewest_players

    def starts_by_itself(self) -> bool:
        return False

    def waits_for_the_offline(self) -> bool:
        return False

    def newcomer_resets_scores(self) -> bool:
        return False

    def hides_pegs(self, room: Room, now: int) -> bool:
        return room.phase != "over"


MODES: dict[ModeName, Mode] = {"classic": Classic(), "solo": Solo(), "duel": Duel(), "race": Race()}
_DAILY = Daily()


def mode_of(room: Room) -> Mode:
    return _DAILY if room.daily else MODES[room.settings.mode]
