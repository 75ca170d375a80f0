"""The terms of a stored format: each field, as `Settings.pace`, and fixed value, as `mode=duel`."""

from functools import cache

import msgspec
from msgspec import inspect

_type_info = cache(inspect.type_info)


def terms_of(shape):
    """Return every term that a document of this shape can have."""
    return set(_possible(_type_info(shape), ""))


def terms_in(saved, shape):
    """Return the terms that one document has."""
    return set(_used(msgspec.json.decode(saved), _type_info(shape), ""))


def _inner(kind):
    match kind:
        case inspect.VarTupleType():
            return _inner(kind.item_type)
        case inspect.UnionType():
            (only,) = (each for each in kind.types if not isinstance(each, inspect.NoneType))
            return _inner(only)
    return kind


def _possible(kind, key):
    kind = _inner(kind)
    for field in getattr(kind, "fields", ()):
        yield f"{kind.cls.__name__}.{field.name}"
        yield from _possible(field.type, field.name)
    yield from (f"{key}={value}" for value in getattr(kind, "values", ()))


def _used(value, kind, key):
    kind = _inner(kind)
    if isinstance(value, list):
        for item in value:
            yield from _used(item, kind, key)
    elif isinstance(value, dict):
        for field in kind.fields:
            if field.name in value:
                yield f"{kind.cls.__name__}.{field.name}"
                yield from _used(value[field.name], field.type, field.name)
    elif value is not None and isinstance(kind, inspect.LiteralType):
        yield f"{key}={value}"
