"""Groups and tallies in Redis.

A group is three keys under one hash tag: its head, which has a room's key; a hash of its members;
and a sorted set of their names by revision. No script touches keys of two tags.
"""

from collections.abc import Callable
from typing import Any

from pegbreak.store.batcher import Batcher
from pegbreak.store.crowds import Changes, Member, Watcher
from pegbreak.store.redis_census import Census
from pegbreak.store.subscriptions import Subscriptions

_HEAD, _MEMBER = "h", "m"

# The hash holds `revision`, `size`, and for each member `d:NAME` and `n:NAME`: their document and
# number. The channel has the hash's name. News always goes out: it is one byte.
_SAVE_HEAD = f"""
local held = redis.call('GET', KEYS[1]) or ''
if held == ARGV[2] then return 1 end
if held ~= ARGV[1] then return 0 end
if ARGV[4] ~= '' and ARGV[4] ~= redis.call('HGET', KEYS[2], 'revision') then return 0 end
redis.call('SET', KEYS[1], ARGV[2], 'EX', ARGV[3])
if held == '' then
  redis.call('DEL', KEYS[2], KEYS[3])
  redis.call('HSET', KEYS[2], 'revision', '0', 'size', '0')
  redis.call('ZADD', KEYS[3], 0, '') -- An empty set could not be given an expiry.
end
redis.call('EXPIRE', KEYS[2], ARGV[3])
redis.call('EXPIRE', KEYS[3], ARGV[3])
redis.call('PUBLISH', KEYS[2], '{_HEAD}')
return 1
""".encode()
_SAVE_MEMBER = f"""
local name = ARGV[2]
local found = redis.call('HMGET', KEYS[2], 'd:' .. name, 'n:' .. name, 'size', 'revision')
local held, number, size = found[1] or '', tonumber(found[2] or 0), tonumber(found[3] or 0)
if held == ARGV[4] then return {{number, tonumber(redis.call('ZSCORE', KEYS[3], name))}} end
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
redis.call('PUBLISH', KEYS[2], '{_MEMBER}')
return {{number, revision}}
""".encode()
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
redis.call('ZADD', KEYS[1], 'NX', ARGV[2], ARGV[1])
return redis.call('EXPIRE', KEYS[1], ARGV[3])
"""
_COUNTS = b"""
local counts = {}
for i = 1, tonumber(ARGV[1]) do counts[i] = redis.call('ZCOUNT', KEYS[1], i - 1, i - 1) end
return counts
"""


class RedisGroups:
    def __init__(
        self,
        batcher: Batcher[Any],
        subscriptions: Subscriptions,
        head_key: Callable[[str], str],
        census: Census,
    ) -> None:
        self._census = census
        self._batcher = batcher
        self._subscriptions = subscriptions
        self._head_key = head_key
        self._watchers: dict[str, Watcher] = {}

    async def save_head(
        self, group: str, expected: bytes | None, head: bytes, ttl: int, revision: int | None = None
    ) -> bool:
        guard = "" if revision is None else revision
        saved = await self._run(_SAVE_HEAD, group, expected or b"", head, ttl, guard)
        if saved and expected is None:
            self._census.enter(group, ttl)
        return bool(saved)

    async def save_member(
        self, group: str, head: bytes, name: str, expected: bytes | None, document: bytes, most: int
    ) -> Member | None:
        saved = await self._run(_SAVE_MEMBER, group, head, name, expected or b"", document, most)
        return Member(name, saved[0], saved[1], document) if saved else None

    async def changes(self, group: str, since: int) -> Changes | None:
        if not (found := await self._run(_CHANGES, group, since)):
            return None
        head, revision, members = found
        return Changes(head, revision, [Member(name.decode(), *rest) for name, *rest in members])

    def watch(self, group: str, watcher: Watcher) -> None:
        self._watchers[_members_key(group)] = watcher
        self._subscriptions.add(_members_key(group))

    def unwatch(self, group: str) -> None:
        del self._watchers[_members_key(group)]
        self._subscriptions.remove(_members_key(group))

    def hear(self, channel: str, message: bytes | None) -> None:
        """Pass on a message, or with None the start of a subscription."""
        if watcher := self._watchers.get(channel):
            if message is None:
                watcher.on_watching()
            elif message == _HEAD.encode():
                watcher.on_head_saved()
            else:
                watcher.on_member_saved()

    async def _run(self, script: bytes, group: str, *arguments: bytes | str | int) -> Any:
        keys = self._head_key(group), _members_key(group), _revisions_key(group)
        return await self._batcher.ask((b"EVAL", script, len(keys), *keys, *arguments))


class RedisTallies:
    """A tally is a sorted set of names by value."""

    def __init__(self, batcher: Batcher[Any]) -> None:
        self._batcher = batcher

    async def enter(self, tally: str, name: str, value: int, ttl: int) -> None:
        await self._batcher.ask((b"EVAL", _ENTER, 1, _tally_key(tally), name, value, ttl))

    async def counts(self, tally: str, values: int) -> list[int]:
        return list(await self._batcher.ask((b"EVAL", _COUNTS, 1, _tally_key(tally), values)))


def _members_key(group: str) -> str:
    return f"pegbreak:members:{{{group}}}"


def _revisions_key(group: str) -> str:
    return f"pegbreak:revisions:{{{group}}}"


def _tally_key(tally: str) -> str:
    return f"pegbreak:tally:{{{tally}}}"
