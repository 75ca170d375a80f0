"""The keys of rooms, groups and tallies. Braces make the name a hash tag, which picks the slot."""

from collections.abc import AsyncIterator, Callable

from pegbreak.store.redis.servers import Servers


def room_key(room_id: str) -> str:
    return f"pegbreak:room:{{{room_id}}}"


def members_key(group: str) -> str:
    return f"pegbreak:members:{{{group}}}"


def revisions_key(group: str) -> str:
    return f"pegbreak:revisions:{{{group}}}"


def tally_key(tally: str) -> str:
    return f"pegbreak:tally:{{{tally}}}"


async def names_in(servers: Servers, key_of: Callable[[str], str]) -> AsyncIterator[str]:
    """Yield, at least once, each name for which there is a key of this kind."""
    for primary in servers.primaries:
        cursor = b""
        while cursor != b"0":
            scan = ("SCAN", cursor or 0, "MATCH", key_of("*"), "COUNT", 500)
            cursor, keys = await primary.ask(scan)
            for key in keys:
                yield key.decode().partition("{")[2][:-1]
