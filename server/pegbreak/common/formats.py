"""JSON documents whose shape can grow while older servers share the store.

A document's `format` is the oldest format that can safely write it: the highest among the later
fields and values that it really uses. So a new feature shuts older servers out of just the
documents that use it.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Struct, inspect

FIRST = 1


class Document(Struct):
    format: int


D = TypeVar("D", bound=Document)


class TooNewError(Exception):
    """The document has a higher format, or a field or a value that this release does not know."""


class DamagedError(Exception):
    """No release wrote this document."""


class Format(Generic[D]):
    """Writes and reads one shape of document.

    `added` gives the format in which each later term came. A term is a field, as `Settings.pace`,
    or one of a field's fixed values, as `mode=blitz`. A later field must have a default.
    """

    def __init__(self, shape: type[D], added: Mapping[str, int]) -> None:
        self._decoder = msgspec.json.Decoder(shape)
        self._root = _place_for(inspect.type_info(shape))
        self._newest = max(added.values(), default=FIRST)
        terms = list(_terms(self._root, ()))
        self.terms = {term.name for term in terms}
        self._later = [(term, added[term.name]) for term in terms if term.name in added]
        # What lies inside a later field cannot be there without it.
        inside = {(*term.path, term.key) for term, _ in self._later if term.is_field}
        signs = {
            term.sign
            for term, _ in self._later
            if not any(term.path[:depth] in inside for depth in range(len(term.path) + 1))
        }
        self._any_sign = re.compile(b"|".join(map(re.escape, signs)) or b"(?!)")
        # A text that is a later field's default can simply be cut out of the JSON, in which strings
        # escape their quotes, unless some other field has the same key.
        self._defaults = {
            b",%b:%b" % (term.sign, msgspec.json.encode(term.value))
            for term, _ in self._later
            if term.is_field and isinstance(term.value, str)
            if {other.name for other in terms if other.is_field and other.key == term.key}
            == {term.name}
        }

    def encode(self, document: D) -> bytes:
        """Take a document of the first format, and raise that as far as its contents need.

        A later field that holds its default is left out, so that older servers do not meet it.
        """
        plain = msgspec.json.encode(document)
        for default in self._defaults:
            plain = plain.replace(default, b"")
        # Looking through a document takes many times as long as encoding it.
        if not self._any_sign.search(plain):
            return plain
        tree = msgspec.to_builtins(document)
        for term, needs in self._later:
            for holder in _holders(tree, term.path):
                if term.is_used_in(holder):
                    tree["format"] = max(tree["format"], needs)
                elif term.is_field:
                    holder.pop(term.key, None)
        return msgspec.json.encode(tree)

    def decode(self, saved: bytes) -> D:
        """Return the document with nothing dropped, or raise TooNewError or DamagedError."""
        try:
            document = self._decoder.decode(saved)
        except _UNREADABLE:
            document = None
        # What encodes to the same bytes has lost nothing, which spares nearly every slow look.
        is_whole = document is not None and self.encode(document) == saved
        if (document and document.format > self._newest) or (not is_whole and self._is_new(saved)):
            raise TooNewError
        if document is None:
            raise DamagedError
        return document

    def _is_new(self, saved: bytes) -> bool:
        try:
            tree = msgspec.json.decode(saved)
            return msgspec.convert(tree, Document).format > self._newest or self._root.lacks(tree)
        except _UNREADABLE:
            return False


_UNREADABLE = (msgspec.DecodeError, UnicodeError, RecursionError)


def holds(saved: bytes, kind: str) -> bool:
    """Whether a document has this field beside its format, which says what kind it is."""
    try:
        return kind in msgspec.json.decode(saved, type=dict[str, msgspec.Raw])
    except _UNREADABLE:
        return False


@dataclass
class _Place:
    """What may stand at one place in a document. A list counts as its items."""

    owner: str = ""
    fields: dict[str, "_Place"] = field(default_factory=dict)
    choices: tuple[object, ...] = ()
    default: object = None

    def lacks(self, value: object) -> bool:
        """Whether the value is of the right kind, but has a field or a choice unknown here."""
        if isinstance(value, list):
            return any(map(self.lacks, value))
        if isinstance(value, dict) and self.fields:
            return any(
                key not in self.fields or self.fields[key].lacks(value[key]) for key in value
            )
        return type(value) in map(type, self.choices) and value not in self.choices


def _place_for(kind: inspect.Type) -> _Place:
    match kind:
        case inspect.StructType():
            place = _Place(kind.cls.__name__)
            for each in kind.fields:
                inner = place.fields[each.encode_name] = _place_for(each.type)
                if each.default is not msgspec.NODEFAULT:
                    inner.default = msgspec.to_builtins(each.default)
            return place
        case inspect.LiteralType():
            return _Place(choices=kind.values)
        case inspect.VarTupleType():
            return _place_for(kind.item_type)
        case inspect.UnionType(types=(only, inspect.NoneType()) | (inspect.NoneType(), only)):
            return _place_for(only)
        case inspect.IntType() | inspect.StrType() | inspect.BoolType() | inspect.FloatType():
            return _Place()
    raise TypeError(f"a document cannot hold {kind} yet: say here how to look inside one")


@dataclass
class _Term:
    name: str
    path: tuple[str, ...]
    """The keys that lead to the objects that can hold it."""
    key: str
    is_field: bool
    value: object
    """A field's default, or the fixed value itself."""

    @property
    def sign(self) -> bytes:
        """What the JSON of a document that holds this term is sure to contain."""
        return msgspec.json.encode(self.key if self.is_field else self.value)

    def is_used_in(self, holder: dict[str, Any]) -> bool:
        held = holder.get(self.key, self.value if self.is_field else None)
        if self.is_field:
            return bool(held != self.value)
        return self.value in (held if isinstance(held, tuple | list) else (held,))


def _terms(place: _Place, path: tuple[str, ...]) -> Iterator[_Term]:
    """Yield a field before what is inside it, so that its default is compared before pruning."""
    for key, inner in place.fields.items():
        yield _Term(f"{place.owner}.{key}", path, key, True, inner.default)
        yield from (_Term(f"{key}={each}", path, key, False, each) for each in inner.choices)
        yield from _terms(inner, (*path, key))


def _holders(value: Any, path: tuple[str, ...]) -> Iterator[dict[str, Any]]:
    if isinstance(value, tuple | list):
        for item in value:
            yield from _holders(item, path)
    elif value is not None:
        yield from _holders(value.get(path[0]), path[1:]) if path else (value,)
