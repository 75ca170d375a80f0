"""A player's list of devices, and the recovery key that adds one."""

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.room_id import draw_recovery_key, parse_recovery_key
from pegbreak.common.secrets import fingerprint
from pegbreak.core.connection import Connection
from pegbreak.core.messages import Answer
from pegbreak.core.services import Services
from pegbreak.places.feature import Feature
from pegbreak.places.registry import Places
from pegbreak.players import commands


class Devices(Feature):
    def __init__(self, services: Services, places: Places) -> None:
        super().__init__(services, places)
        self._people = services.people
        self._people.listeners.append(self._on_person_changed)

    async def list_devices(
        self, connection: Connection, _: commands.ListDevices
    ) -> commands.DeviceList:
        person = await self._people.find(connection.device)
        person = person.seen(connection.device, connection.label, self.services.clock.now())
        devices = [
            commands.DeviceView(
                _id_of(it.owner), it.owner == connection.device, it.last_seen, it.label
            )
            for it in person.devices
        ]
        return commands.DeviceList(devices, recovery=bool(person.recoveries))

    async def unlink(self, connection: Connection, command: commands.Unlink) -> Answer:
        owners = (await self._people.find(connection.device)).owners
        if (owner := next((it for it in owners if _id_of(it) == command.device), None)) is None:
            raise Refusal(Reason.NO_SUCH_DEVICE)
        await self._people.unlink(connection, owner)
        return Answer()

    async def new_recovery(
        self, connection: Connection, _: commands.NewRecovery
    ) -> commands.RecoveryKey:
        code = draw_recovery_key(self.services.random)
        await self._people.set_recovery(connection, _hash_of(code))
        return commands.RecoveryKey(code)

    async def recover(self, connection: Connection, command: commands.Recover) -> Answer:
        if (person := await self._people.with_recovery(_hash_of(command.code))) is None:
            raise Refusal(Reason.WRONG_RECOVERY_CODE)
        self.services.gate.new_links.take(connection.address, connection.owner)
        own = await self._people.introduce(connection.device, connection.label)
        await self._people.link(person, own)
        return Answer()

    def _on_person_changed(self, connection: Connection) -> None:
        push = commands.PlayerRemoved() if connection.is_removed else commands.PlayerUpdate()
        self.services.wire.push((connection.id,), push.event, push)
        if connection.is_removed:
            self.places.step_out(connection)


def _id_of(owner: str) -> str:
    """An owner is never sent out."""
    return fingerprint(f"device {owner}")[:12]


def _hash_of(code: str) -> str:
    return fingerprint(parse_recovery_key(code))
