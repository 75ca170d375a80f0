"""Rooms in one SQLite file, for a single process that needs no other server."""

from pegbreak.store.sqlite.file import Operation
from pegbreak.store.sqlite.store import FILE_NAME, SCHEMA_VERSION, SqliteStore, T

__all__ = ["FILE_NAME", "SCHEMA_VERSION", "Operation", "SqliteStore", "T"]
