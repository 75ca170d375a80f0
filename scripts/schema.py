"""Prints the protocol's JSON Schema, from the server's structs. `make types` saves it."""

import json
from collections.abc import Iterator
from typing import Any, get_type_hints

import msgspec
from msgspec import inspect

from pegbreak.alerts.renewal import Renewal
from pegbreak.alerts.server_info import ServerInfo
from pegbreak.board.analysis import Hint, Position, Review
from pegbreak.core.messages import Answer, Push, Refused
from pegbreak.players.cookie import KeepToken, KeptToken
from pegbreak.protocol import ARGUMENTS, FEATURES, PLACES
from pegbreak.rooms.messages import DailyResults, Listings
from pegbreak.rooms.rules.views import RoomView

Schema = dict[str, Any]

ROUTES: dict[str, dict[str, type]] = {
    "GET /api/server": {"answer": ServerInfo},
    "GET /api/rooms": {"answer": Listings},
    "GET /api/rooms/{id}": {"answer": RoomView},
    "GET /api/daily/{day}": {"answer": DailyResults},
    "POST /api/cookie": {"argument": KeepToken, "answer": KeptToken},
    "POST /api/push": {"argument": Renewal, "answer": Answer},
    "POST /api/hint": {"argument": Position, "answer": Hint},
    "POST /api/review": {"argument": Position, "answer": Review},
}


def schema() -> Schema:
    commands = {
        row.name: {"argument": row.argument, "answer": get_type_hints(row.handler)["return"]}
        for rows in (*FEATURES.values(), *PLACES.values())
        for row in rows
    }
    pushes = {push.event: push for push in Push.__subclasses__()}
    calls = [*commands.values(), *ROUTES.values()]
    sent = Definitions([Refused, *pushes.values(), *(call["answer"] for call in calls)])
    for struct, definition in sent.structs():
        _as_sent(struct, definition)
    # A client may leave out what has a default, so `Rules` has a `RulesInput` beside it.
    arguments = [call["argument"] for call in calls if "argument" in call]
    received = Definitions(arguments, apart_from=sent)

    for _, definition in received.structs():
        for field in definition["properties"].values():
            # The struct has its own defaults, and generators would make a copy of its type.
            if "$ref" in field:
                field.pop("default", None)

    def table(rows: dict[str, dict[str, type]]) -> Schema:
        sides = {"argument": received, "answer": sent}
        return _object(
            {
                name: _object({side: sides[side].ref(shape) for side, shape in row.items()})
                for name, row in rows.items()
            }
        )

    parts = {
        "commands": table(commands),
        "refused": sent.ref(Refused),
        "pushes": _object({event: sent.ref(pushes[event]) for event in sorted(pushes)}),
        "http": table(ROUTES),
    }
    definitions = sent.named() | received.named() | {"CommandName": {"enum": sorted(ARGUMENTS)}}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Protocol",
        **_object(parts),
        "$defs": dict(sorted(definitions.items())),
    }


class Definitions:
    """msgspec's schemas of some structs and all that they hold, under short names."""

    def __init__(self, shapes: list[type], apart_from: "Definitions | None" = None) -> None:
        classes = list(dict.fromkeys(_structs_in(inspect.multi_type_info(shapes))))
        refs, self._schemas = msgspec.json.schema_components(classes, ref_template="{name}")
        self._keys = {struct: ref["$ref"] for struct, ref in zip(classes, refs, strict=True)}
        self._names = {}
        for struct, key in self._keys.items():
            # msgspec tells namesakes apart by their modules, as `pegbreak.rooms.….Result`.
            folder = key.split(".")[1].title() if "." in key else ""
            both_ways = apart_from and struct in apart_from._keys
            self._names[key] = folder + struct.__name__ + ("Input" if both_ways else "")

    def ref(self, struct: type) -> Schema:
        return {"$ref": f"#/$defs/{self._names[self._keys[struct]]}"}

    def structs(self) -> Iterator[tuple[Any, Schema]]:
        return ((struct, self._schemas[key]) for struct, key in self._keys.items())

    def named(self) -> dict[str, Schema]:
        text = json.dumps(
            {name: self._schemas[key] | {"title": name} for key, name in self._names.items()}
        )
        for key, name in self._names.items():
            text = text.replace(f'"$ref": "{key}"', f'"$ref": "#/$defs/{name}"')
        return dict(json.loads(text))


def _structs_in(info: Any) -> Iterator[type]:
    if isinstance(info, inspect.StructType):
        yield info.cls
    if isinstance(info, inspect.Type | inspect.Field):
        info = msgspec.structs.astuple(info)
    if isinstance(info, tuple):
        for part in info:
            yield from _structs_in(part)


def _as_sent(struct: Any, definition: Schema) -> None:
    """msgspec describes what it accepts. Of a field with a default, this says what it sends."""
    for name, field in definition["properties"].items():
        _as_plain_arrays(field)
        if name == "may":
            field["items"] = {"$ref": "#/$defs/CommandName"}
        if "default" not in field:
            continue
        default = field.pop("default")
        if not struct.__struct_config__.omit_defaults:
            definition["required"].append(name)
        elif default is None:
            field["anyOf"].remove({"type": "null"})
            if len(field["anyOf"]) == 1:
                field.update(*field.pop("anyOf"))


def _as_plain_arrays(part: object) -> None:
    """Spell a tuple whose items are alike without `prefixItems`, which generators do not read."""
    if isinstance(part, dict):
        if (items := part.get("prefixItems")) and all(item == items[0] for item in items):
            part["items"] = part.pop("prefixItems")[0]
        part = list(part.values())
    for inner in part if isinstance(part, list) else ():
        _as_plain_arrays(inner)


def _object(properties: dict[str, Schema]) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


if __name__ == "__main__":
    print(json.dumps(schema(), indent=2))
