"""The store in one SQLite file, for a single process that needs no other server."""
