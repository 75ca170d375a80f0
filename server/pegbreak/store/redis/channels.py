"""News about a key travels on a channel of the same name, which in a cluster has the same slot."""

from collections.abc import Callable

from pegbreak.store.redis.address import Address
from pegbreak.store.redis.servers import Command, Servers

Hear = Callable[[bytes], None]

SAVED, HEAD, MEMBER, NOTE = b"s", b"h", b"m", b"n"
"""The first byte of a message says what it is."""

# Hearing its own news would cost a process as much as the save did, so a sender may say whether it
# listens, and then news goes out only if someone else does. A cluster cannot tell: after a failover
# listeners may be on a replica, which its primary does not count.
_ANNOUNCE = """
local function announce(key, news, listens)
  local channel = key .. '{suffix}'
  if listens and redis.pcall('PUBSUB', 'NUMSUB', channel)[2] == tonumber(listens) then return end
  redis.call('PUBLISH', channel, news)
end
"""
_ANNOUNCE_IN_CLUSTER = """
local function announce(key, news) redis.call('SPUBLISH', key, news) end
"""


class Channels:
    def __init__(self, address: Address, servers: Servers, hearers: dict[str, Hear]) -> None:
        """`hearers` is kept filled, by channel, for whoever gets the servers' messages."""
        self._servers = servers
        self._hearers = hearers
        self._in_cluster = address.is_cluster
        # All the databases of one Redis share its channels.
        self._suffix = f"@{address.database}" if address.database else ""
        self._send = self.script("announce(KEYS[1], ARGV[2], ARGV[1])")

    def script(self, source: str) -> bytes:
        """Give a script the function `announce(key, news, listens)`."""
        single = _ANNOUNCE.format(suffix=self._suffix)
        return ((_ANNOUNCE_IN_CLUSTER if self._in_cluster else single) + source).encode()

    def of(self, key: str) -> str:
        return key + self._suffix

    def listen(self, key: str, hear: Hear) -> None:
        self._hearers[self.of(key)] = hear
        self._servers.subscribe(self.of(key))

    def ignore(self, key: str) -> None:
        self._hearers.pop(self.of(key), None)
        self._servers.unsubscribe(self.of(key))

    def listens(self, key: str) -> int:
        return int(self._servers.is_subscribed(self.of(key)))

    def sending(self, key: str, news: bytes, listens: int | None) -> Command:
        """Return the command that does what `announce` does."""
        if self._in_cluster:
            return ("SPUBLISH", key, news)
        if listens is None:
            return ("PUBLISH", self.of(key), news)
        return (b"EVAL", self._send, 1, key, listens, news)
