"""Someone who plays, on one or more devices. The docs call them a player, as a place does its own.

Seats belong to owners, which are the hashes of tokens. Linking moves no seat: it makes one person
of all those owners.
"""

from typing import Self

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.common.formats import FIRST, Document

MOST_DEVICES = 20
_MOST_REMOVED = 50
_MOST_RECOVERIES = 5


class Device(Struct, frozen=True, omit_defaults=True):
    owner: str
    last_seen: int = 0
    label: str = ""
    forgotten: int = 0
    """When its person last asked to be forgotten. Its own copy of the history must go too."""


class Person(Document, omit_defaults=True):
    """A token that was never linked has no document, and is a person by itself."""

    id: str
    """The owner that they began with."""
    since: int = 0
    """When this was first saved. Of two who are linked, the younger joins the elder."""
    devices: tuple[Device, ...] = ()
    removed: tuple[str, ...] = ()
    """The owners of the latest devices to be removed, whose seats are still this person's."""
    recoveries: tuple[str, ...] = ()
    """The hashes of their recovery keys. Each of two who were linked may have brought one."""
    renewed: int = 0
    """When the documents that lead to this one were last kept from expiring."""
    joined: str = ""
    """Whom they have become. Once that person has taken in the rest, it is dropped here."""

    @classmethod
    def alone(cls, owner: str) -> Self:
        return cls(FIRST, owner, devices=(Device(owner),))

    @classmethod
    def leading(cls, owner: str, to: str) -> Self:
        return cls(FIRST, owner, joined=to)

    @property
    def owners(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.id, *(it.owner for it in self.devices), *self.removed)))

    @property
    def has_asked_to_be_forgotten(self) -> bool:
        return any(device.forgotten for device in self.devices)

    def was_forgotten_after(self, at: int) -> bool:
        return bool(self.devices) and all(at < device.forgotten for device in self.devices)

    def device(self, owner: str) -> Device | None:
        return next((device for device in self.devices if device.owner == owner), None)

    def seen(self, owner: str, label: str, now: int) -> Self:
        devices = (
            replace(it, last_seen=now, label=label or it.label) if it.owner == owner else it
            for it in self.devices
        )
        return replace(self, devices=tuple(devices))

    def without(self, owner: str) -> Self:
        if self.device(owner) is None:
            return self
        devices = tuple(device for device in self.devices if device.owner != owner)
        return replace(self, devices=devices, removed=(*self.removed, owner)[-_MOST_REMOVED:])

    def joined_by(self, other: "Person") -> Self:
        """Past the limit, the devices that were seen longest ago are removed."""
        if other.id in self.owners:
            return self
        former = (owner for owner in reversed(other.owners) if other.device(owner) is None)
        both = replace(
            self,
            devices=(*self.devices, *other.devices),
            removed=(*self.removed, *former)[-_MOST_REMOVED:],
            recoveries=(*self.recoveries, *other.recoveries)[-_MOST_RECOVERIES:],
        )
        for device in sorted(both.devices, key=lambda it: -it.last_seen)[MOST_DEVICES:]:
            both = both.without(device.owner)
        return both

    def forgotten(self, now: int) -> Self:
        devices = tuple(replace(device, forgotten=now) for device in self.devices)
        return replace(self, devices=devices, recoveries=())
