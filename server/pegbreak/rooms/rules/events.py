"""What happened between two versions of a room.

Events are derived rather than recorded, so any process can tell them from the saved rooms
alone, even across versions that it missed. They name no pegs, so every viewer gets the same.
"""

from collections.abc import Iterator
from itertools import zip_longest
from typing import Literal

from msgspec import Struct

from pegbreak.board.state import Board
from pegbreak.rooms.rules.state import Room, Seat

EventType = Literal[
    "player_joined",
    "player_left",
    "player_ready",
    "seat_moved",
    "settings_changed",
    "game_started",
    "code_set",
    "row_locked",
    "clue_panel_opened",
    "clues_placed",
    "shield_opened",
    "shield_closed",
    "board_finished",
    "game_over",
]
Leaving = Literal["left", "freed", "claimed"]


class Event(Struct, frozen=True, omit_defaults=True):
    type: EventType
    board: int | None = None
    row: int | None = None
    seat: int | None = None
    how: Leaving | None = None


def events_between(old: Room, new: Room) -> list[Event]:
    same_game = old.game == new.game
    events = [] if old.seats == new.seats else list(_seat_events(old, new))
    if _settings_changed(old, new):
        events.append(Event("settings_changed"))
    if new.phase != "waiting" and (old.phase == "waiting" or not same_game):
        events.append(Event("game_started"))
    earlier = old.boards if same_game and old.settings == new.settings else ()
    for index, board in enumerate(new.boards):
        before = earlier[index] if index < len(earlier) else Board(board.maker, board.breaker)
        if board is not before:
            events += _board_events(index, before, board)
    if new.phase == "over" and (old.phase != "over" or not same_game):
        events.append(Event("game_over"))
    return events


def _settings_changed(old: Room, new: Room) -> bool:
    if (new.next_settings or new.settings) != (old.next_settings or old.settings):
        return True
    # Choosing the same settings anew changes whose turn it is to make the code.
    chosen = (old.next_settings, old.settings_since) != (new.next_settings, new.settings_since)
    return chosen and old.game == new.game


def _seat_events(old: Room, new: Room) -> Iterator[Event]:
    for index, (before, after) in enumerate(zip_longest(old.seats, new.seats)):
        if before and after and (before.owner == after.owner or after.transfers > before.transfers):
            if before.owner != after.owner:
                yield Event("seat_moved", seat=index)
            if after.ready and not before.ready:
                yield Event("player_ready", seat=index)
            continue
        # A change of mode can move a player up, which is neither leaving nor joining.
        if before and new.seat_of(before.owner) is None:
            yield Event("player_left", seat=index, how=_how_gone(before, new))
        if after and old.seat_of(after.owner) is None:
            yield Event("player_joined", seat=index)


def _how_gone(player: Seat, room: Room) -> Leaving:
    if player.computer:
        return "freed" if room.humans else "left"
    lost = room.loss_of(player.owner)
    return "left" if lost is None or lost == "moved" else lost


def _board_events(index: int, old: Board, new: Board) -> Iterator[Event]:
    if new.maker is not None and old.code is None and new.code is not None:
        yield Event("code_set", index)
    if old.phase == "clues" and len(new.rows) >= len(old.rows):
        row = len(old.rows) - 1
        if new.rows[row].exact is not None:
            yield Event("clues_placed", index, row)
    for row in range(len(old.rows), len(new.rows)):
        yield Event("row_locked", index, row)
        scored = new.rows[row].exact is not None
        yield Event("clues_placed" if scored else "clue_panel_opened", index, row)
    if old.shield_open != new.shield_open:
        yield Event("shield_opened" if new.shield_open else "shield_closed", index)
    if new.ending and not old.ending:
        yield Event("board_finished", index)
