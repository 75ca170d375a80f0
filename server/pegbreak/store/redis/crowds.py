"""Groups and tallies in Redis.

A group is three keys under one hash tag: its head, which has a room's key; a hash of its members;
and a sorted set of their names by revision. No script touches keys of two tags.
"""

from collections.abc import AsyncIterator
from functools import partial
from typing import Any

from pegbreak.store.crowds import Changes, Member, Say, Watcher
from pegbreak.store.redis.census import Census
from pegbreak.store.redis.channels import Channels
from pegbreak.store.redis.keys import members_key, names_in, revisions_key, room_key, tally_key
from pegbreak.store.redis.servers import LOOK_AGAIN, Command, Servers

_HEAD, _MEMBER = "h", "m"

# The hash holds `revision`, `size`, and for each member `d:NAME` and `n:NAME`: their document and
# number. The channel is the hash's. News always goes out: it is one byte. A repeat writes what is
# there already, for the sake of `Servers.save`.
_SAVE_HEAD = f"""
local held = redis.call('GET', KEYS[1]) or ''
if held ~= ARGV[2] then
  if held ~= ARGV[1] then return 0 end
  if ARGV[4] ~= '' and ARGV[4] ~= redis.call('HGET', KEYS[2], 'revision') then return 0 end
end
redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
if held == '' then
  redis.call('DEL', KEYS[2], KEYS[3])
  redis.call('HSET', KEYS[2], 'revision', '0', 'size', '0')
  redis.call('ZADD', KEYS[3], 0, '') -- An empty set could not be given an expiry.
end
redis.call('EXPIRE', KEYS[2], ARGV[3])
redis.call('EXPIRE', KEYS[3], ARGV[3])
announce(KEYS[2], '{_HEAD}')
return 1
"""
_SAVE_MEMBER = f"""
local name = ARGV[2]
local found = redis.call('HMGET', KEYS[2], 'd:' .. name, 'n:' .. name, 'size', 'revision')
local held, number, size = found[1] or '', tonumber(found[2] or 0), tonumber(found[3] or 0)
if held == ARGV[4] then
  redis.call('HSET', KEYS[2], 'size', size)
  return {{number, tonumber(redis.call('ZSCORE', KEYS[3], name))}}
end
if held ~= ARGV[3] or redis.call('GET', KEYS[1]) ~= ARGV[1] then return 0 end
if number == 0 then
  if size >= tonumber(ARGV[5]) then return 0 end
  size = size + 1
  number = size
end
local revision = tonumber(found[4]) + 1
redis.call('HSET', KEYS[2],
  'd:' .. name, ARGV[4], 'n:' .. name, number, 'size', size, 'revision', revision)
redis.call('ZADD', KEYS[3], revision, name)
announce(KEYS[2], '{_MEMBER}')
return {{number, revision}}
"""
_CHANGES = b"""
local head = redis.call('GET', KEYS[1])
if not head then return 0 end
local names = redis.call('ZRANGEBYSCORE', KEYS[3], '(' .. ARGV[1], '+inf', 'WITHSCORES')
local members = {}
for i = 1, #names, 2 do
  local found = redis.call('HMGET', KEYS[2], 'n:' .. names[i], 'd:' .. names[i])
  members[#members + 1] = {names[i], tonumber(found[1]), tonumber(names[i + 1]), found[2]}
end
return {head, tonumber(redis.call('HGET', KEYS[2], 'revision') or 0), members}
"""
_ENTER = b"""
local is_new = redis.call('ZADD', KEYS[1], 'NX', ARGV[2], ARGV[1])
redis.call('EXPIRE', KEYS[1], ARGV[3])
return is_new
"""
_COUNTS = b"""
local counts = {}
for i = 1, tonumber(ARGV[1]) do counts[i] = redis.call('ZCOUNT', KEYS[1], i - 1, i - 1) end
return counts
"""


class RedisGroups:
    def __init__(self, servers: Servers, channels: Channels, census: Census) -> None:
        self._servers = servers
        self._channels = channels
        self._census = census
        self._save_head = channels.script(_SAVE_HEAD)
        self._save_member = channels.script(_SAVE_MEMBER)

    async def save_head(
        self, group: str, expected: bytes | None, head: bytes, ttl: int, revision: int | None = None
    ) -> bool:
        guard = "" if revision is None else revision
        saved = await self._save(self._save_head, group, expected or b"", head, ttl, guard)
        if saved and expected is None:
            self._census.enter(group, ttl)
        return bool(saved)

    async def save_member(
        self, group: str, head: bytes, name: str, expected: bytes | None, document: bytes, most: int
    ) -> Member | None:
        arguments = head, name, expected or b"", document, most
        saved = await self._save(self._save_member, group, *arguments)
        return Member(name, saved[0], saved[1], document) if saved else None

    async def changes(self, group: str, since: int) -> Changes | None:
        if not (found := await self._servers.ask(_running(_CHANGES, group, since))):
            return None
        head, revision, members = found
        return Changes(head, revision, [Member(name.decode(), *rest) for name, *rest in members])

    def watch(self, group: str, watcher: Watcher) -> None:
        self._channels.listen(members_key(group), partial(_pass_on, watcher))

    def unwatch(self, group: str) -> None:
        self._channels.ignore(members_key(group))

    async def _save(self, script: bytes, group: str, *arguments: bytes | str | int) -> Any:
        channel = self._channels.of(members_key(group))
        return await self._servers.save(_running(script, group, *arguments), channel)


class RedisTallies:
    """A tally is a sorted set of names by value."""

    def __init__(self, servers: Servers) -> None:
        self._servers = servers

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> bool:
        command = (b"EVAL", _ENTER, 1, tally_key(tally), name, value, ttl)
        return bool(await self._servers.save(command))

    async def counts(self, tally: str, values: int) -> list[int]:
        return list(await self._servers.ask((b"EVAL", _COUNTS, 1, tally_key(tally), values)))

    async def says(self) -> AsyncIterator[Say]:
        async for tally in names_in(self._servers, tally_key):
            ttl = await self._servers.ask(("TTL", tally_key(tally)))
            found = await self._servers.ask(("ZRANGE", tally_key(tally), 0, -1, "WITHSCORES"))
            for name, value in zip(found[::2], found[1::2], strict=True):
                yield Say(tally, name.decode(), int(float(value)), ttl)


def _running(script: bytes, group: str, *arguments: bytes | str | int) -> Command:
    keys = room_key(group), members_key(group), revisions_key(group)
    return (b"EVAL", script, len(keys), *keys, *arguments)


def _pass_on(watcher: Watcher, message: bytes) -> None:
    if message == LOOK_AGAIN:
        watcher.on_watching()
    elif message == _HEAD.encode():
        watcher.on_head_saved()
    else:
        watcher.on_member_saved()
