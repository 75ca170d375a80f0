"""What a Redis URL says."""

from typing import Any
from urllib.parse import urlsplit

from redis.asyncio import ConnectionPool
from redis.asyncio.connection import AbstractConnection, parse_url

_CLUSTER = "+cluster"
# Whatever the URL asks for, replies are read as bytes in RESP2, and time limits are kept above.
_FIXED = {
    "protocol": 2,
    "decode_responses": False,
    "socket_timeout": None,
    "health_check_interval": 0,
}


class Address:
    def __init__(self, url: str, **connection_options: Any) -> None:
        """Raise ValueError or TypeError for a URL that cannot be used."""
        scheme, colon, rest = url.strip().partition(":")
        self.is_cluster = scheme.lower().endswith(_CLUSTER)
        plain = scheme.lower().removesuffix(_CLUSTER) + colon + rest
        self.options: dict[str, Any] = {**parse_url(plain), **connection_options, **_FIXED}
        self.database = int(self.options.get("db", 0))
        if self.is_cluster and self.database:
            raise ValueError("a Redis Cluster has no database but 0")
        self.new_connection()
        parts = urlsplit(plain)
        kind = "Redis Cluster" if self.is_cluster else "Redis"
        self.description = f"{kind}, {parts.netloc.rpartition('@')[2]}{parts.path}"

    def new_connection(self, **place: Any) -> AbstractConnection:
        """Return an unopened connection, to another `host` and `port` if those are given."""
        pool = ConnectionPool(**self.options | place)
        connection: AbstractConnection = pool.make_connection()  # type: ignore[no-untyped-call]
        return connection
