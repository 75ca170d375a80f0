"""What follows from a change by itself: games start, end and give way to the next."""

from collections.abc import Iterable

from msgspec.structs import replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.outages import resumed
from pegbreak.rooms.rules.forgetting import note_stay
from pegbreak.rooms.rules.modes import MODES, mode_of
from pegbreak.rooms.rules.results import result_of
from pegbreak.rooms.rules.state import Context, Room, Settings

RESULTS_KEPT = 5
RELOAD_MS = 5_000
"""How long a game that does not wait for the offline still gives them to come back."""


def move_on(room: Room, context: Context) -> Room:
    """End a game whose boards have ended, and start one that has nothing left to wait for."""
    if room.phase == "playing" and all(board.ending for board in room.boards):
        room = _end_game(room)
    if (
        room.phase == "over"
        and (at := next_game_at(room, context)) is not None
        and at <= context.now
    ):
        room = _next_game(room, context)
    if room.phase == "waiting" and mode_of(room).starts_by_itself():
        # The boards are out early, so that a maker can set the code while waiting.
        room = _dealt(room, context)
        if mode_of(room).has_enough_players(room):
            room = begin(room, context)
    return room


def host_can_start(room: Room) -> bool:
    """Whether the room waits for nothing but the host's word."""
    if room.phase != "waiting":
        return False
    mode = mode_of(room)
    return not mode.starts_by_itself() and mode.has_enough_players(room)


def others_wait_for(room: Room, seat: int | None) -> bool:
    """Between games, whether another person has done all that they can to get the next one."""
    others = [player for other, player in room.humans.items() if other != seat]
    if room.phase == "waiting":
        return seat == room.host and bool(others) and host_can_start(room)
    return any(player.ready for player in others)


def is_move_of(room: Room, seat: int) -> bool:
    """Whether the room waits for this player: to move in a game, or to let the next one begin."""
    if room.phase == "playing":
        return any(room.mover(board) == seat for board in room.boards)
    return not room.players[seat].ready and others_wait_for(room, seat)


def is_same_turn(before: Room, room: Room) -> bool:
    """Whether a game has gone on, but still waits for the same moves from the same players."""
    if replace(before, version=room.version, boards=room.boards) != room or room.phase != "playing":
        return False
    for old, board in zip(before.boards, room.boards, strict=False):
        if old.phase != board.phase:
            return False
    return before.version < room.version


def waits_for_the_offline(room: Room) -> bool:
    return room.is_relaxed or mode_of(room).waits_for_the_offline()


def begin(room: Room, context: Context) -> Room:
    """Start the game. The offline sit it out, if the mode allows and enough players remain."""
    gone = [seat for seat, at in _given_up_at(room, context).items() if at <= context.now]
    boards = tuple(
        replace(board, since=context.now, used_ms=0)
        for board in _dealt(room, context).boards
        if board.breaker not in gone or not _can_do_without(room, gone)
    )
    return replace(room, phase="playing", boards=boards, held_ms=0)


def next_game_at(room: Room, context: Context) -> int | None:
    """Return the time from which the next game can start, or None while it waits for someone."""
    absent = _given_up_at(room, context)
    present = [player for seat, player in room.humans.items() if seat not in absent]
    if not present or not all(player.ready for player in present):
        return None
    if absent and not _can_do_without(room, absent):
        return None
    return max(absent.values(), default=0)


def upcoming(room: Room) -> Settings:
    """Return the settings of the next game to start, with its own maker as `first_maker`."""
    game = room.game if room.phase == "waiting" else room.game + 1
    return room.next_settings or mode_of(room).settings_for(room, game)


def require_agreement(room: Room, agreed: Settings | None) -> None:
    """Nobody starts under settings that they were not shown. One who names none takes any."""
    if agreed and agreed != upcoming(room):
        raise Refusal(Reason.SETTINGS_CHANGED)


def with_settings(room: Room, settings: Settings) -> Room:
    """Change the settings of a waiting room, whose players must fit the new mode."""
    seats, host = room.seats, room.host
    if settings.mode != room.settings.mode:
        size = MODES[settings.mode].seats
        players = room.players
        places = {seat: seat if max(players) < size else n for n, seat in enumerate(players)}
        for seat in (seat for seat, place in places.items() if place != seat):
            room = note_stay(room, seat)
        moved = {places[seat]: replace(player, score=0) for seat, player in players.items()}
        seats = tuple(moved.get(index) for index in range(size))
        host = None if host is None else places[host]
    return replace(
        room,
        settings=settings,
        settings_since=room.game,
        next_settings=None,
        seats=seats,
        host=host,
        boards=(),
    )


def _given_up_at(room: Room, context: Context) -> dict[int, int]:
    """Return from when a game may start without each offline player, if the mode allows that."""
    if waits_for_the_offline(room):
        return {}
    return {
        seat: resumed(context.outages, since) + RELOAD_MS
        for seat, since in context.offline_since.items()
        if seat in room.humans
    }


def _can_do_without(room: Room, seats: Iterable[int]) -> bool:
    for seat in seats:
        room = room.with_seat(seat, None)
    return mode_of(room).has_enough_players(room)


def _dealt(room: Room, context: Context) -> Room:
    return room if room.boards else replace(room, boards=mode_of(room).deal(room, context.random))


def _end_game(room: Room) -> Room:
    judgement = mode_of(room).judge(room)
    seats = tuple(
        seat and replace(seat, score=seat.score + judgement.points.get(index, 0))
        for index, seat in enumerate(room.seats)
    )
    results = (*room.results, result_of(room, judgement))[-RESULTS_KEPT:]
    return replace(
        room, phase="over", seats=seats, winner=judgement.winner, results=results, departed=()
    )


def _next_game(room: Room, context: Context) -> Room:
    mode = mode_of(room)
    seats = tuple(seat and replace(seat, ready=False) for seat in room.seats)
    room = replace(room, game=room.game + 1, phase="waiting", seats=seats, boards=(), winner=None)
    if room.next_settings:
        room = with_settings(room, room.next_settings)
    # After a change of mode the host starts, so that there is time for others to sit down.
    goes_on = mode_of(room) is mode and host_can_start(room)
    return begin(room, context) if goes_on else replace(room, since=context.now)
