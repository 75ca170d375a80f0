"""What a command may have to wait for, or be refused by. `protocol.py` says which has which.

Each surrounds a handler. Every command also counts against its connection's `commands`.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext, suppress
from typing import Any

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import parse_any_id
from pegbreak.core.connection import Connection
from pegbreak.core.roll_call import QUICK_PATIENCE, at_address
from pegbreak.places.registry import Places
from pegbreak.transport.limits import Gate
from pegbreak.transport.pacing import Lanes

Limit = Callable[[Places, Connection, Any], AbstractAsyncContextManager[None]]


def _in_lane(lanes_of: Callable[[Gate], Lanes]) -> Limit:
    """An owner queues behind themself first, so that neighbours wait for little of their work."""

    @asynccontextmanager
    async def limit(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
        lanes = lanes_of(places.services.gate)
        async with lanes.of(connection.owner), lanes.of(connection.address):
            yield

    return limit


_reads_one = _in_lane(lambda gate: gate.reading_one)
reads_many = _in_lane(lambda gate: gate.reading_many)
hosts = _in_lane(lambda gate: gate.hosting)
locks = _in_lane(lambda gate: gate.locking)
pairs = _in_lane(lambda gate: gate.pairing)


def by_id(field: str) -> Limit:
    """Limit a command that names a place in this field, so that ids cannot be found by trying."""

    @asynccontextmanager
    async def limit(places: Places, connection: Connection, command: object) -> AsyncIterator[None]:
        gate, typed_id = places.services.gate, getattr(command, field)
        address, owner = connection.address, connection.owner
        is_stopped = gate.failed_joins.refuses(address, owner)
        is_neighbours = is_stopped and await _is_in_use_nearby(places, connection, typed_id)
        async with _reads_one(places, connection, command):
            is_known = is_neighbours or (is_stopped and await places.knows(connection, typed_id))
            with nullcontext() if is_known else gate.finding_a_room(address, owner, typed_id):
                yield

    return limit


async def _is_in_use_nearby(places: Places, connection: Connection, typed_id: str) -> bool:
    """Whether someone at this address is in that place, so that its id is no guess."""
    with suppress(Refusal):
        if not places.services.gate.failed_joins.has_had_their_share(connection.owner):
            anyone, place_id = at_address(connection.address), parse_any_id(typed_id)
            return await places.services.roll_call.is_there(anyone, place_id, QUICK_PATIENCE)
    return False


@asynccontextmanager
async def by_key(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    with places.services.gate.finding_a_room(connection.address, connection.owner):
        yield


@asynccontextmanager
async def reacts(_places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    if not connection.reactions.take():
        raise Refusal(Reason.TOO_MANY_REACTIONS)
    yield


@asynccontextmanager
async def changes_player(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    """Each of these leaves something in the store."""
    places.services.gate.new_links.take(connection.address, connection.owner)
    yield
