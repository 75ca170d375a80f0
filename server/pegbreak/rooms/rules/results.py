"""A game's result. It is settled once, as the game ends, and no later change of seats alters it."""

from msgspec.structs import replace

from pegbreak.rooms.rules.guards import takes_part
from pegbreak.rooms.rules.modes import Judgement, mode_of
from pegbreak.rooms.rules.state import Departure, Outcome, Participant, Result, ResultReason, Room


def participants(room: Room) -> dict[int, Participant]:
    """Return everyone who has a part in this game by seat, also those who have left it."""
    parts = {seat for board in room.boards for seat in (board.maker, board.breaker)}
    seated = {
        seat: Participant(seat, player.name, player.computer, player.has_nickname or None)
        for seat, player in room.players.items()
        if seat in parts and takes_part(room, player)
    }
    return dict(sorted(({gone.who.seat: gone.who for gone in room.departed} | seated).items()))


def note_departure(room: Room, seat: int) -> Room:
    """Remember who leaves a game under way, so that its result can name them."""
    leaver = participants(room).get(seat) if room.phase == "playing" else None
    if leaver is None:
        return room
    return replace(room, departed=(*room.departed, Departure(room.players[seat].owner, leaver)))


def result_of(room: Room, judgement: Judgement) -> Result:
    players = participants(room)
    result = Result(
        room.game,
        room.settings.mode,
        judgement.outcome,
        reason=_reason_for(room, judgement.outcome),
        players=tuple(players.values()),
    )
    if (board := judgement.board) is None:
        return result
    who = players.get(board.breaker, Participant(board.breaker))
    return replace(
        result,
        seat=who.seat,
        name=who.name,
        rows=len(board.rows),
        computer=who.computer,
        nickname=who.nickname,
    )


def with_result_completed(room: Room) -> Room:
    """Give a finished game from before format 4 its reason, and the names that are still known."""
    if not (result := room.result) or result.players:
        return room
    players = participants(room)
    if result.seat is not None:
        players[result.seat] = Participant(result.seat, result.name, result.computer)
    result = replace(
        result,
        reason=_reason_for(room, result.outcome),
        players=tuple(players[seat] for seat in sorted(players)),
    )
    return replace(room, results=(*room.results[:-1], result))


def _reason_for(room: Room, outcome: Outcome) -> ResultReason | None:
    ranks = list(mode_of(room).ranks(room).values())
    if outcome == "only_solver" and len(ranks) > 1:
        return "solvers_left"
    if outcome != "draw":
        return None
    if ranks.count(1) > 1:
        return "level_rows" if room.is_relaxed else "level_rows_and_time"
    return "solvers_left" if ranks else "nobody_solved"
