"""The Socket.IO side of the protocol: who is connecting, and an answer for every command."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from aiohttp import web
from msgspec import Struct

from pegbreak.alerts.commands import ALERT_COMMANDS, AlertCommand
from pegbreak.alerts.service import Alerts
from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.parsing import parse, parse_named
from pegbreak.common.secrets import fingerprint
from pegbreak.config import Config
from pegbreak.live.audience import Viewer
from pegbreak.live.roll_call import RollCall
from pegbreak.live.service import Answer, RoomService
from pegbreak.live_party.service import Move, PartyService
from pegbreak.lobby.commands import LOBBY_COMMANDS, ListSeats, LobbyCommand, Pair
from pegbreak.lobby.pairing import Pairing
from pegbreak.lobby.seat_list import SeatList
from pegbreak.party.commands import (
    PARTY_COMMANDS,
    ListPlayers,
    NamesAParty,
    PartyCommand,
)
from pegbreak.relay.commands import RELAY_COMMANDS, JoinLink, OpenLink, RelayCommand, SendData
from pegbreak.relay.service import Relay
from pegbreak.room.commands import (
    COMMANDS,
    Command,
    GameCommand,
    JoinRoom,
    LeaveRoom,
    LookAtRoom,
    React,
    Secret,
)
from pegbreak.transport.addresses import client_address
from pegbreak.transport.faults import error_for
from pegbreak.transport.limits import Bucket, Gate

_AnyCommand = Command | AlertCommand | LobbyCommand | PartyCommand | RelayCommand

ALL_COMMANDS: dict[str, type[_AnyCommand]] = {
    **COMMANDS,
    **ALERT_COMMANDS,
    **LOBBY_COMMANDS,
    **PARTY_COMMANDS,
    **RELAY_COMMANDS,
}

_NamesAPlace = JoinRoom | LookAtRoom | LeaveRoom | NamesAParty


class _Auth(Struct):
    token: Secret
    patches: object = False


@dataclass(slots=True)
class Client:
    viewer: Viewer
    address: str
    commands: Bucket
    reactions: Bucket


class Services(NamedTuple):
    """Who carries out the commands."""

    rooms: RoomService
    parties: PartyService
    seat_list: SeatList
    pairing: Pairing
    relay: Relay
    roll_call: RollCall
    alerts: Alerts


class SocketHandlers:
    def __init__(self, config: Config, gate: Gate, services: Services) -> None:
        self._config = config
        self._gate = gate
        self._services = services

    def on_open(self, request: web.Request) -> str:
        address = client_address(self._config, request)
        self._gate.enter(address)
        return address

    def on_close(self, address: str) -> None:
        self._gate.leave(address)

    def on_connect(self, connection: str, address: str, auth: object) -> Client:
        try:
            greeting = parse(auth, _Auth)
        except Refusal:
            raise Refusal(Reason.BAD_TOKEN) from None
        charge = partial(self._gate.new_rooms.take, address)
        viewer = Viewer(
            connection,
            owner=fingerprint(greeting.token),
            charge_for_a_room=charge,
            charge_for_a_listing=partial(self._gate.listings.try_to_take, address),
            takes_patches=greeting.patches is True,
        )
        self._services.roll_call.add(viewer)
        limits = self._config.limits
        return Client(viewer, address, Bucket(limits.commands), Bucket(limits.reactions))

    async def on_command(self, client: Client, name: object, arguments: list[object]) -> object:
        try:
            return {"ok": True, **await self._carry_out(client, name, arguments)}
        except Exception as fault:
            return {"ok": False, "error": error_for(fault)}

    def on_disconnect(self, client: Client) -> None:
        """A dropped connection keeps its seat, or its place in a party."""
        client.viewer.gone = True
        client.viewer.step_out()
        self._services.roll_call.remove(client.viewer)
        self._services.relay.on_disconnect(client.viewer)

    async def _carry_out(self, client: Client, name: object, arguments: list[object]) -> Answer:
        await self._gate.pacer.wait(client.address)
        if not client.commands.take():
            raise Refusal(Reason.TOO_MANY_COMMANDS)
        command = parse_named(ALL_COMMANDS, name, arguments)
        if isinstance(command, GameCommand) and not client.viewer.party_id:
            # Nearly every command is one of these, and no other limit concerns them.
            return await self._services.rooms.handle(client.viewer, command)
        if isinstance(command, RelayCommand):
            await self._use_relay(client, command)
            return {}
        if isinstance(command, AlertCommand):
            charge = partial(self._gate.subscriptions.take, client.address)
            await self._services.alerts.handle(client.viewer.owner, command, charge)
            return {}
        if isinstance(command, _NamesAPlace):
            async with self._gate.reading_one.of(client.address):
                return await self._find(client, command)
        if isinstance(command, ListSeats | ListPlayers):
            async with self._gate.reading_many.of(client.address):
                return await self._handle(client.viewer, command)
        if isinstance(command, Pair):
            async with self._gate.pairing.of(client.address):
                return await self._handle(client.viewer, command)
        if isinstance(command, React) and not client.reactions.take():
            raise Refusal(Reason.TOO_MANY_REACTIONS)
        return await self._handle(client.viewer, command)

    async def _find(self, client: Client, command: _NamesAPlace) -> Answer:
        if await self._is_back(client, command):
            return await self._handle(client.viewer, command)
        with self._gate.finding_a_room(client.address, _place_in(command)):
            return await self._handle(client.viewer, command)

    async def _use_relay(self, client: Client, command: RelayCommand) -> None:
        if isinstance(command, JoinLink):
            with self._gate.finding_a_room(client.address):
                return await self._services.relay.handle(client.viewer, command)
        if isinstance(command, OpenLink):
            self._gate.new_links.take(client.address)
        await self._services.relay.handle(client.viewer, command)
        if isinstance(command, SendData):
            # What was passed on counts against its link's bytes instead.
            client.commands.give_back()
        return None

    async def _handle(
        self, viewer: Viewer, command: Command | LobbyCommand | PartyCommand
    ) -> Answer:
        if isinstance(command, ListSeats):
            return await self._services.seat_list.of(viewer.owner)
        if isinstance(command, Pair):
            return await self._services.pairing.pair(viewer, command.name)
        if isinstance(command, PartyCommand) or (viewer.party_id and isinstance(command, Move)):
            return await self._services.parties.handle(viewer, command)
        return await self._services.rooms.handle(viewer, command)

    async def _is_back(self, client: Client, command: _NamesAPlace) -> bool:
        """Whether a player returns to their own place from an address with too many wrong codes."""
        if not self._gate.failed_joins.is_spent(client.address):
            return False
        viewer, place = client.viewer, _place_in(command)
        rooms, parties = self._services.rooms, self._services.parties
        return await rooms.is_seated(viewer, place) or await parties.has_place(viewer, place)


def _place_in(command: _NamesAPlace) -> str:
    return command.party if isinstance(command, NamesAParty) else command.room
