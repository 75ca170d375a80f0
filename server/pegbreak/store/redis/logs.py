"""Logs in Redis.

A log is three keys under one hash tag: a hash with the rank and document of each name, and sorted
sets of the names by number and by time.
"""

from collections.abc import AsyncIterator, Sequence

from pegbreak.common.clock import Clock
from pegbreak.store.base import ENTRY_BYTES, PAGE_BYTES, LogEntry, LogPage
from pegbreak.store.keys import LOG
from pegbreak.store.redis.channels import MEMBER, Channels
from pegbreak.store.redis.keys import names_in, tagged
from pegbreak.store.redis.servers import Servers

_APPEND = f"""
local last = tonumber(redis.call('ZRANGE', KEYS[2], -1, -1, 'WITHSCORES')[2] or 0)
local first = math.max(last, tonumber(ARGV[2]))
local number, added = first, 0
for i = 5, #ARGV, 4 do
  local name, document, rank, time = ARGV[i], ARGV[i + 1], ARGV[i + 2], ARGV[i + 3]
  local held = redis.call('HGET', KEYS[1], name)
  if not held or tonumber(string.match(held, '^%d+')) < tonumber(rank) then
    local value = rank .. ' ' .. document
    number = number + 1
    added = added + (held and math.max(0, #value - #held) or #name + #document + {ENTRY_BYTES})
    redis.call('HSET', KEYS[1], name, value)
    redis.call('ZADD', KEYS[2], string.format('%.0f', number), name)
    if time == '' then redis.call('ZREM', KEYS[3], name)
    else redis.call('ZADD', KEYS[3], time, name) end
  end
end
for _, name in ipairs(redis.call('ZRANGE', KEYS[3], 0, -1 - tonumber(ARGV[3]))) do
  redis.call('HDEL', KEYS[1], name)
  redis.call('ZREM', KEYS[2], name)
  redis.call('ZREM', KEYS[3], name)
end
for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[4]) end
if number > first then announce(KEYS[1], '{MEMBER.decode()}', ARGV[1]) end
return added
"""
_READ = f"""
local names = redis.call('ZRANGEBYSCORE', KEYS[2], '(' .. ARGV[1], '+inf',
  'WITHSCORES', 'LIMIT', 0, {PAGE_BYTES // ENTRY_BYTES + 2})
local entries, size, last = {{}}, 0, ARGV[1]
for i = 1, #names, 2 do
  if size >= {PAGE_BYTES} then return {{entries, last, 1}} end
  local value = redis.call('HGET', KEYS[1], names[i])
  entries[#entries + 1] = {{names[i], value, redis.call('ZSCORE', KEYS[3], names[i]) or ''}}
  size, last = size + #names[i] + #value + {ENTRY_BYTES}, names[i + 1]
end
return {{entries, last, 0}}
""".encode()
_RENEW = b"for _, key in ipairs(KEYS) do redis.call('EXPIRE', key, ARGV[1]) end"


class RedisLogs:
    def __init__(self, servers: Servers, channels: Channels, clock: Clock) -> None:
        self._servers = servers
        self._channels = channels
        self._clock = clock
        self._append = channels.script(_APPEND)

    async def append(self, log: str, entries: Sequence[LogEntry], most: int, ttl: int) -> int:
        keys = _keys(log)
        parts = ("" if part is None else part for entry in entries for part in entry)
        arguments = self._channels.listens(keys[0]), self._clock.now(), most, ttl, *parts
        command = (b"EVAL", self._append, 3, *keys, *arguments)
        return int(await self._servers.save(command, self._channels.of(keys[0])))

    async def read(self, log: str, after: int) -> LogPage:
        found, last, more = await self._servers.ask((b"EVAL", _READ, 3, *_keys(log), after))
        return LogPage([_entry(*each) for each in found], int(float(last)), bool(more))

    async def number_of(self, log: str, name: str) -> int | None:
        number = await self._servers.ask(("ZSCORE", _keys(log)[1], name))
        return None if number is None else int(float(number))

    def renew(self, log: str, ttl: int) -> None:
        self._servers.tell((b"EVAL", _RENEW, 3, *_keys(log), ttl))

    async def delete(self, log: str) -> None:
        await self._servers.save(("UNLINK", *_keys(log)))

    async def everything(self) -> AsyncIterator[tuple[str, int]]:
        async for log in names_in(self._servers, LOG):
            yield log, await self._servers.ask(("TTL", _keys(log)[0]))


def _keys(log: str) -> tuple[str, str, str]:
    return tagged(LOG, log), tagged("log-numbers", log), tagged("log-times", log)


def _entry(name: bytes, value: bytes, time: bytes) -> LogEntry:
    rank, _, document = value.partition(b" ")
    return LogEntry(name.decode(), document, int(rank), int(float(time)) if time else None)
