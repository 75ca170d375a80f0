"""What a command may have to wait for, or be refused by. `protocol.py` says which has which.

Each surrounds a handler. Every command also counts against its connection's `commands`.
"""

from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from typing import Any

from pegbreak.common.errors import Reason, Refusal
from pegbreak.core.connection import Connection
from pegbreak.places.registry import Places

Around = AbstractAsyncContextManager[None]
Limit = Callable[[Places, Connection, Any], Around]


def by_id(field: str) -> Limit:
    """Limit a command that names a place in this field, so that ids cannot be found by trying."""

    @asynccontextmanager
    async def limit(places: Places, connection: Connection, command: object) -> AsyncIterator[None]:
        gate, address, typed_id = places.services.gate, connection.address, getattr(command, field)
        async with gate.reading_one.of(address):
            # Others at a player's address may have spent its wrong ids.
            is_back = gate.failed_joins.is_spent(address) and await places.knows(
                connection.owner, typed_id
            )
            with nullcontext() if is_back else gate.finding_a_room(address, typed_id):
                yield

    return limit


@asynccontextmanager
async def by_code(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    with places.services.gate.finding_a_room(connection.address):
        yield


def reads_many(places: Places, connection: Connection, _: object) -> Around:
    return places.services.gate.reading_many.of(connection.address)


def pairs(places: Places, connection: Connection, _: object) -> Around:
    return places.services.gate.pairing.of(connection.address)


@asynccontextmanager
async def reacts(_places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    if not connection.reactions.take():
        raise Refusal(Reason.TOO_MANY_REACTIONS)
    yield


@asynccontextmanager
async def opens_link(places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    places.services.gate.new_links.take(connection.address)
    yield


@asynccontextmanager
async def by_bytes(_places: Places, connection: Connection, _: object) -> AsyncIterator[None]:
    """What was passed on counts against its link's bytes instead."""
    yield
    connection.commands.give_back()
