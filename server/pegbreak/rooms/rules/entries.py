"""A finished game as each of its players will remember it."""

from collections.abc import Mapping
from datetime import date

from msgspec.structs import replace

from pegbreak.board.entry import Entry, digits
from pegbreak.common.secrets import fingerprint
from pegbreak.rooms.rules.daily import has_ended_everywhere
from pegbreak.rooms.rules.modes import mode_of
from pegbreak.rooms.rules.state import Room


def entry_of(room: Room, seat: int, owners: Mapping[int, str], now: int) -> Entry:
    """It is of the board that they broke, or else of the one that they made."""
    result, boards = room.results[-1], room.boards
    broken = [board for board in boards if board.breaker == seat]
    board = (broken or [board for board in boards if board.maker == seat])[0]
    entry = Entry(
        # A room's id is given out again once the room has expired.
        f"{room.id}/{room.game}/{board.breaker}/{'breaker' if broken else 'maker'}~{now:x}",
        now,
        room.rules,
        "room",
        "breaker" if broken else "maker",
        digits(row.pegs for row in board.rows),
        board.ending or "unseen",
        code=digits([board.code])[0] if board.code else None,
        mode=result.mode,
        peeked=board.peeked or None,
    )
    if day := room.daily:
        late = has_ended_everywhere(day, now) or None
        entry = replace(entry, kind="daily", day=date.fromisoformat(day), late=late)
        return replace(entry, id=daily_entry_id(room))
    if mode_of(room).has_winner:
        outcome = "draw" if room.winner is None else "won" if room.winner == seat else "lost"
        entry = replace(entry, outcome=outcome, reason=result.reason or result.outcome)
    match [who for who in result.players if who.seat != seat]:
        case [other] if other.computer:
            return replace(entry, computer=other.computer)
        case [other] if other.seat in owners:
            rival = fingerprint(f"rival {owners[other.seat]}")[:10]
            return replace(entry, opponent=other.name, rival=rival, nickname=other.nickname)
    return entry


def daily_entry_id(room: Room) -> str:
    return f"{room.id}/1/0/breaker"
