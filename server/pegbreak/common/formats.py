"""JSON documents whose shape can grow while older servers share the store.

A document's `format` is the oldest format that can safely write it: the highest among the later
fields and values that it really uses. So a new feature shuts older servers out of just the
documents that use it.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Annotated, Any, Generic, Literal, TypeVar

import msgspec
from msgspec import Struct, inspect
from msgspec.structs import replace

FIRST = 1
_NOTHING = Annotated[str, msgspec.Meta(min_length=1, max_length=0)]
"""A type that no value has."""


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
    or one of a field's fixed values, as `mode=blitz`. A later field must have a default. Unless its
    struct omits defaults, that must be a text, and no other field may have its key.
    """

    def __init__(self, shape: type[D], added: Mapping[str, int]) -> None:
        self._decoder = msgspec.json.Decoder(shape)
        self._root = _place_for(inspect.type_info(shape))
        self._newest = max(added.values(), default=FIRST)
        self.terms = set(self._root.terms())
        self._older = {
            number: msgspec.json.Decoder(_shape_in(number, self._root, added))
            for number in range(FIRST, self._newest)
        }
        self._defaults = _written_defaults(list(self._root.descendants()), added)

    def encode(self, document: D) -> bytes:
        """Take a document of the first format, and raise that as far as its contents need.

        A later field that holds its default is left out, so that older servers do not meet it.
        """
        saved = self._write(document)
        needs = self._oldest_that_takes(saved)
        return self._write(replace(document, format=needs)) if needs > document.format else saved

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

    def _write(self, document: D) -> bytes:
        saved = msgspec.json.encode(document)
        for default in self._defaults:
            saved = saved.replace(default, b"")
        return saved

    def _oldest_that_takes(self, saved: bytes) -> int:
        for number, reader in self._older.items():
            try:
                reader.decode(saved)
            except msgspec.ValidationError:
                continue
            return number
        return self._newest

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

    key: str
    fields: dict[str, "_Place"] = field(default_factory=dict)
    choices: dict[object, str] = field(default_factory=dict)
    """Each fixed value, with its term."""
    term: str = ""
    default: object = None
    writes_its_default: bool = False

    def descendants(self) -> Iterator["_Place"]:
        for inner in self.fields.values():
            yield inner
            yield from inner.descendants()

    def terms(self) -> Iterator[str]:
        """Yield those of its values, and of all that is inside it."""
        yield from self.choices.values()
        for inner in self.descendants():
            yield inner.term
            yield from inner.choices.values()

    def lacks(self, value: object) -> bool:
        """Whether the value is of the right kind, but has a field or a choice unknown here."""
        if isinstance(value, list):
            return any(map(self.lacks, value))
        if isinstance(value, dict) and self.fields:
            return any(
                key not in self.fields or self.fields[key].lacks(value[key]) for key in value
            )
        return type(value) in map(type, self.choices) and value not in self.choices


def _place_for(kind: inspect.Type, key: str = "") -> _Place:
    match kind:
        case inspect.StructType():
            place = _Place(key)
            for each in kind.fields:
                inner = place.fields[each.encode_name] = _place_for(each.type, each.encode_name)
                inner.term = f"{kind.cls.__name__}.{inner.key}"
                if each.default is not msgspec.NODEFAULT:
                    inner.default = each.default
                    inner.writes_its_default = not kind.cls.__struct_config__.omit_defaults
            return place
        case inspect.LiteralType():
            return _Place(key, choices={each: f"{key}={each}" for each in kind.values})
        case inspect.VarTupleType():
            return _place_for(kind.item_type, key)
        case inspect.UnionType(types=(only, inspect.NoneType()) | (inspect.NoneType(), only)):
            return _place_for(only, key)
        case inspect.IntType() | inspect.StrType() | inspect.BoolType() | inspect.FloatType():
            return _Place(key)
    raise TypeError(f"a document cannot hold {kind} yet: say here how to look inside one")


def _shape_in(number: int, place: _Place, added: Mapping[str, int]) -> Any:
    """Return a type that refuses what a format lacks at a place, and skips all else."""

    def has(term: str) -> bool:
        return added.get(term, FIRST) <= number

    one: Any
    if place.choices:
        one = Literal[tuple(each for each, term in place.choices.items() if has(term))]
    else:
        fields = [
            (key, _shape_in(number, inner, added) if has(inner.term) else _NOTHING, None)
            for key, inner in place.fields.items()
            if not all(map(has, (inner.term, *inner.terms())))
        ]
        one = msgspec.defstruct("Older", fields, gc=False)
    return one | list[one | None] | None


def _written_defaults(fields: list[_Place], added: Mapping[str, int]) -> set[bytes]:
    """Return what to cut out of the JSON. No text can contain it, since texts escape quotes."""
    terms_with_key = Counter({each.term: each.key for each in fields}.values())
    defaults = set()
    for each in fields:
        if each.term in added and each.writes_its_default:
            if not isinstance(each.default, str) or terms_with_key[each.key] > 1:
                raise TypeError(f"{each.term} cannot be left out: let its struct omit defaults")
            defaults.add(b"," + msgspec.json.encode({each.key: each.default})[1:-1])
    return defaults
