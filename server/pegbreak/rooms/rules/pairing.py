"""The duel in which two strangers meet."""

from pegbreak.rooms.rules.state import Room, Settings

SETTINGS = Settings(mode="duel", clock=5)


def empty_duel(room_id: str) -> Room:
    return Room(room_id, version=0, settings=SETTINGS, seats=(None, None), paired=True)


def waiter_in(room: Room) -> str | None:
    """Return the owner who waits here for a stranger, unless they have made it another game."""
    is_open = (
        room.paired and (room.game, room.phase) == (1, "waiting") and room.settings == SETTINGS
    )
    return next((player.owner for player in room.humans.values()), None) if is_open else None
