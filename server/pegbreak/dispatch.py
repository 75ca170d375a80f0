"""Takes each connection's token, and answers its commands by the table in `protocol.py`."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext
from time import perf_counter
from typing import Any

from aiohttp import web
from msgspec import Struct

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.names import MAX_TITLE_LENGTH, clean_label, objection_to
from pegbreak.common.parsing import parse
from pegbreak.common.secrets import fingerprint
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer, NameRefused, Refused
from pegbreak.core.person import Person
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.protocol import ARGUMENTS, FEATURES, PLACES, Command
from pegbreak.rooms.rules.commands import Secret
from pegbreak.transport.faults import error_for
from pegbreak.transport.limits import Bucket

Measure = Callable[[str, str, float], None]
"""Hears each command's name, its result and the seconds that it took."""


class Auth(Struct):
    token: Secret
    patches: object = False
    label: object = None
    bot: object = False


class Dispatcher:
    """The wire's `Handlers`."""

    def __init__(self, places: Places, features: Sequence[Feature], measure: Measure | None):
        self._services = places.services
        self._gate = places.services.gate
        self._people = places.services.people
        self._places = places
        self._features = features
        self._measure = measure
        self._anywhere = {row.name: (row, it) for it in features for row in FEATURES[type(it)]}
        self._inside = {(kind, row.name): row for kind, rows in PLACES.items() for row in rows}

    def on_open(self, request: web.Request) -> str:
        return self._gate.enter(request)

    def on_close(self, address: str) -> None:
        self._gate.leave(address)

    def on_connect(self, connection_id: str, address: str, auth: object) -> Connection:
        try:
            greeting = parse(auth, Auth)
        except Refusal:
            raise Refusal(Reason.BAD_TOKEN) from None
        self._gate.greet(device := fingerprint(greeting.token))
        limits, clock = self._services.config.limits, self._services.clock
        connection = Connection(
            connection_id,
            device,
            clean_label(greeting.label),
            Person.alone(device),
            address,
            takes_patches=greeting.patches is True,
            is_bot=greeting.bot is True,
            commands=Bucket(limits.commands, clock),
            reactions=Bucket(limits.reactions, clock),
        )
        self._people.add(connection)
        return connection

    def on_disconnect(self, connection: Connection) -> None:
        connection.is_closed = True
        self._gate.see_off(connection.device)
        self._people.remove(connection)
        self._places.step_out(connection)
        for feature in self._features:
            feature.on_disconnect(connection)

    async def on_command(
        self, connection: Connection, name: object, arguments: list[object]
    ) -> Answer | Refused:
        began = perf_counter()
        # Clients choose the name, so only the protocol's own go any further.
        known = name if isinstance(name, str) and name in ARGUMENTS else "unknown"
        ack: Answer | Refused
        try:
            ack = await self._carry_out(connection, known, arguments)
        except Exception as fault:
            ack = Refused(error=error_for(fault))
        if self._measure:
            result = ack.error.reason if isinstance(ack, Refused) else "ok"
            self._measure(known, result, perf_counter() - began)
        return ack

    async def _carry_out(
        self, connection: Connection, name: str, arguments: list[object]
    ) -> Answer:
        await self._gate.pacer.wait(connection.address)
        if not connection.commands.take():
            raise Refusal(Reason.TOO_MANY_COMMANDS)
        argument = parse_command(name, arguments)
        if connection.person_changes != connection.person_changes_read:
            await self._people.identify(connection)
        if connection.is_removed:
            raise Refusal(Reason.DEVICE_REMOVED)
        if name in self._anywhere:
            row, feature = self._anywhere[name]
            return await self._handle(row, feature, connection, argument)
        place = self._places.of(connection)
        if place is None or (type(place), name) not in self._inside:
            raise Refusal(Reason.NOT_IN_ROOM)
        with self._places.using(type(place), place.id):
            if (row := self._inside[type(place), name]).limit:
                return await self._handle(row, place, connection, argument)
            # Moves go this way. They have no limit of their own, and bring no name.
            return await row.handler(place, connection, argument)

    def _tell_of_refused_text(self, connection: Connection, argument: object) -> None:
        """Whichever command brings a name or a title, its sender hears if it was not taken."""
        name, title = getattr(argument, "name", None), getattr(argument, "title", None)
        if connection.player and not getattr(argument, "resume", False):
            if name and (why := objection_to(name)):
                self._push(connection, NameRefused(name, why))
            if title and objection_to(title, MAX_TITLE_LENGTH) == "offensive":
                self._push(connection, NameRefused(title, "offensive_title"))

    def _push(self, connection: Connection, push: NameRefused) -> None:
        self._services.wire.push([connection.id], push.event, push)

    async def _handle(
        self, row: Command[Any], target: object, connection: Connection, argument: object
    ) -> Answer:
        async with row.limit(self._places, connection, argument) if row.limit else nullcontext():
            answer = await row.handler(target, connection, argument)
        self._tell_of_refused_text(connection, argument)
        return answer


def parse_command(name: str, arguments: list[object]) -> Any:
    if name not in ARGUMENTS:
        raise Refusal(Reason.UNKNOWN_COMMAND)
    if len(arguments) != 1:
        raise Refusal(Reason.MALFORMED, detail="a command takes one object")
    return parse(arguments[0], ARGUMENTS[name])
