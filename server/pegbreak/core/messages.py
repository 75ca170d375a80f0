"""What the server sends. Every answer and push is a struct, so clients can generate their types."""

from typing import ClassVar, Literal

from msgspec import Struct

from pegbreak.common.errors import Error
from pegbreak.common.names import Objection


class Answer(Struct, kw_only=True):
    """The ack of a command that was carried out. By then its outcome is saved."""

    ok: Literal[True] = True


class Refused(Struct, kw_only=True):
    """The ack of any other command."""

    ok: Literal[False] = False
    error: Error


class Push(Struct):
    event: ClassVar[str]


class NameRefused(Push):
    event = "name:refused"
    name: str
    reason: Literal[Objection, "offensive_title"]
