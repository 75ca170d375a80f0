"""What a command may have to wait for, or be refused by. `protocol.py` says which has which.

Each surrounds a handler. Every command also counts against its connection's `commands`.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from typing import Any

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import parse_room_id
from pegbreak.core.connection import Connection
from pegbreak.core.roll_call import QUICK_PATIENCE, at_address
from pegbreak.places.registry import Places

Around = AbstractAsyncContextManager[None]
Limit = Callable[[Places, Connection, Any], Around]


def by_id(field: str) -> Limit:
    """Limit a command that names a place in this field, so that ids cannot be found by trying."""

    @asynccontextmanager
    async def limit(places: Places, connection: Connection, command: object) -> AsyncIterator[None]:
        gate, address, typed_id = places.services.gate, connection.address, getattr(command, field)
        owner, failed_joins = connection.owner, gate.failed_joins
        is_stopped = failed_joins.is_spent(address) or failed_joins.is_spent_by(owner)
        is_neighbours = is_stopped and await _is_in_use_nearby(places, connection, typed_id)
        async with gate.reading_one.of(address):
            is_known = is_neighbours or (is_stopped and await places.knows(owner, typed_id))
            with nullcontext() if is_known else gate.finding_a_room(address, owner, typed_id):
                yield

    return limit


async def _is_in_use_nearby(places: Places, connection: Connection, typed_id: str) -> bool:
    """Whether someone at this address is in that place, so that its id is no guess."""
    with suppress(Refusal):
        if not places.services.gate.failed_joins.is_spent_by(connection.owner):
            anyone, place_id = at_address(connection.address), parse_room_id(typed_id)
            return await places.services.roll_call.is_there(anyone, place_id, QUICK_PATIENCE)
    return False


@asynccontextmanager
async def by_code(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    with places.services.gate.finding_a_room(connection.address, connection.owner):
        yield


def reads_many(places: Places, connection: Connection, _: object) -> Around:
    return places.services.gate.reading_many.of(connection.address)


def hosts(places: Places, connection: Connection, _: object) -> Around:
    return places.services.gate.hosting.of(connection.address)


def pairs(places: Places, connection: Connection, _: object) -> Around:
    return places.services.gate.pairing.of(connection.address)


@asynccontextmanager
async def reacts(_places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    if not connection.reactions.take():
        raise Refusal(Reason.TOO_MANY_REACTIONS)
    yield


@asynccontextmanager
async def opens_link(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    places.services.gate.new_links.take(connection.address, connection.owner)
    yield


@asynccontextmanager
async def by_bytes(_places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    """What was passed on counts against its link's bytes instead."""
    yield
    connection.commands.give_back()
