"""The commands that are open to a seat, by the same predicates with which the handlers refuse."""

from pegbreak.rooms.rules.guards import takes_part
from pegbreak.rooms.rules.hosting import can_configure, can_free_seats
from pegbreak.rooms.rules.lifecycle import host_can_start
from pegbreak.rooms.rules.modes import mode_of
from pegbreak.rooms.rules.moves import can_resign
from pegbreak.rooms.rules.seating import why_no_seat
from pegbreak.rooms.rules.state import Room


def may(room: Room, seat: int | None) -> list[str]:
    """Name each command that, with the right argument, would change the room if this seat sent it.

    Drafts, claims, reactions, the room list and the sender's own seat are left out.
    """
    if seat is None or (player := room.seats[seat]) is None:
        return []
    mode = mode_of(room)
    names = []
    if takes_part(room, player):
        for board in room.boards:
            if board.maker == seat:
                if (phase := board.phase) == "setting":
                    names.append("code:set")
                elif phase == "clues":
                    names.append("clues:confirm")
            elif board.breaker == seat and not board.ending and room.breaking_has_begun:
                if board.phase == "guessing":
                    names.append("row:confirm")
                if mode.allows_peeking():
                    names.append("shield:set")
        if can_resign(room, seat):
            names.append("game:resign")
    if mode.is_one_off:
        return names
    if room.phase == "over" and not player.ready:
        names.append("game:next")
    if seat == room.host:
        if host_can_start(room):
            names.append("game:start")
        if can_configure(room):
            names.append("room:configure")
        if not why_no_seat(room):
            names.append("seat:computer")
        if can_free_seats(room) and len(room.players) > 1:
            names.append("seat:free")
    return names
