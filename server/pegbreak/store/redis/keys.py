"""The names of Redis's keys. Braces make a hash tag, which picks the slot in a cluster."""

from collections.abc import AsyncIterator

from pegbreak.store.keys import GROUP, LOG, OUTAGES, SERVER, Key, stored_name
from pegbreak.store.redis.servers import Servers


def tagged(family: str, name: str) -> str:
    return f"pegbreak:{family}:{{{name}}}"


def redis_key(key: Key) -> str:
    """Return the key of a document, which also names the channel of its topic."""
    if key.kind == SERVER:
        return f"pegbreak:{key.name}"
    if key.kind == LOG:
        return tagged(LOG, key.name)
    return tagged("members", key.name) if key.kind == GROUP else tagged("room", stored_name(key))


# In the slot of the record of outages, without which nothing is saved anyway.
DUE_JOBS = tagged("due", redis_key(OUTAGES))


async def names_in(servers: Servers, family: str) -> AsyncIterator[str]:
    """Yield, at least once, each name for which there is a key of this family."""
    for primary in servers.primaries:
        cursor = b""
        while cursor != b"0":
            scan = ("SCAN", cursor or 0, "MATCH", tagged(family, "*"), "COUNT", 500)
            cursor, keys = await primary.ask(scan)
            for key in keys:
                yield key.decode().partition("{")[2][:-1]
