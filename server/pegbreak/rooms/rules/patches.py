"""The difference between two views, in the form that docs/protocol.md gives for `room:patch`.

It is made of finished views, so it can tell a viewer nothing that they would not.
"""

from collections.abc import Sequence
from itertools import compress, count
from operator import ne
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple, fields, replace

from pegbreak.rooms.rules.views import BoardView, RoomView, SeatView

Patch = dict[str | int, object]
Views = dict[int | None, RoomView]

_REMOVE = ()
_LISTS = frozenset(("seats", "boards", "rows"))
"""These change an item at a time. Any other list is sent whole."""
_SENT_ONLY_WITH_A_VALUE: dict[type[Struct], set[str]] = {
    kind: {field.name for field in fields(kind) if field.default is None}
    for kind in (RoomView, SeatView, BoardView)
}


def patches_between(old: Views, new: Views) -> dict[int | None, Patch]:
    """Return `patch_between` for each seat that has both views, which `views_of` made together.

    Those differ between seats only in `boards` and `may`, so the rest is compared once.
    """
    patches: dict[int | None, Patch] = {}
    shared: Patch | None = None
    of_boards: dict[tuple[int, int], object] = {}
    for seat, view in new.items():
        if (was := old.get(seat)) is None:
            continue
        if shared is None:
            shared = patch_between(was, replace(view, boards=was.boards, may=was.may))
        patch = patches[seat] = shared.copy()
        pair = id(was.boards), id(view.boards)
        if pair not in of_boards:
            of_boards[pair] = _list(was.boards, view.boards)
        if of_boards[pair]:
            patch["boards"] = of_boards[pair]
        if view.may != was.may:
            patch["may"] = (view.may,)
    return patches


def patch_between(old: Struct, new: Struct) -> Patch:
    """Return what turns the JSON of one view, or of a seat or board in it, into the other's."""
    patch: Patch = {}
    for name in compress(new.__struct_fields__, map(ne, astuple(old), astuple(new))):
        value = getattr(new, name)
        if name in _LISTS:
            patch[name] = _list(getattr(old, name), value)
        elif value is None and name in _SENT_ONLY_WITH_A_VALUE[type(new)]:
            patch[name] = _REMOVE
        else:
            patch[name] = (value,)
    return patch


def _list(old: Sequence[Any], new: Sequence[Any]) -> Patch | tuple[object]:
    if len(new) < len(old):
        return (new,)
    patch: Patch = {}
    for index in compress(count(), map(ne, old, new)):
        was, item = old[index], new[index]
        has_parts = was is not None and type(item) in _SENT_ONLY_WITH_A_VALUE
        patch[index] = patch_between(was, item) if has_parts else (item,)
    for index in range(len(old), len(new)):
        patch[index] = (new[index],)
    return patch
