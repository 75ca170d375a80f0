"""The difference between two views, in the form that docs/protocol.md gives for `room:patch`.

It is made of finished views, so it can tell a viewer nothing that they would not.
"""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, fields

from pegbreak.room.views import BoardView, RoomView, SeatView

Patch = dict[str | int, object]

_REMOVE = ()
_LISTS = frozenset(("seats", "boards", "rows"))
"""These change an item at a time. Any other list is sent whole."""
_SENT_ONLY_WITH_A_VALUE: dict[type[Struct], set[str]] = {
    kind: {field.name for field in fields(kind) if field.default is None}
    for kind in (RoomView, SeatView, BoardView)
}


def patch_between(old: Struct, new: Struct) -> Patch:
    """Return what turns the JSON of one view, or of a seat or board in it, into the other's."""
    patch: Patch = {}
    for name, was, value in zip(new.__struct_fields__, astuple(old), astuple(new), strict=False):
        if was is value or was == value:
            continue
        if name in _LISTS and len(was) <= len(value):
            patch[name] = _items(was, value)
        elif value is None and name in _SENT_ONLY_WITH_A_VALUE[type(new)]:
            patch[name] = _REMOVE
        else:
            patch[name] = (value,)
    return patch


def _items(old: Sequence[Any], new: Sequence[Any]) -> Patch:
    patch: Patch = {}
    for index, item in enumerate(new):
        if index >= len(old):
            patch[index] = (item,)
        elif (was := old[index]) is not item and was != item:
            has_parts = was is not None and type(item) in _SENT_ONLY_WITH_A_VALUE
            patch[index] = patch_between(was, item) if has_parts else (item,)
    return patch
