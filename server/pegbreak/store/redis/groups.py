"""Groups in Redis.

A group is three keys under one hash tag: its head, which has a place's key; a hash of its members;
and a sorted set of their names by revision. No script touches keys of two tags.
"""

from collections.abc import Sequence
from typing import Any

from pegbreak.store.base import Changes, Job, Member
from pegbreak.store.keys import GROUP, Key, place_key
from pegbreak.store.redis.channels import HEAD, MEMBER, Channels
from pegbreak.store.redis.count import PlaceCount
from pegbreak.store.redis.jobs import KEEP_JOBS, RedisJobs
from pegbreak.store.redis.keys import redis_key, tagged
from pegbreak.store.redis.servers import Command, Servers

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
if held ~= ARGV[2] then keep_jobs(5) end
announce(KEYS[2], '{HEAD.decode()}')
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
if number == 0 and ARGV[6] ~= '' then
  local other = redis.call('HMGET', KEYS[2], 'd:' .. ARGV[6], 'n:' .. ARGV[6])
  if other[1] ~= ARGV[7] then return 0 end
  number = tonumber(other[2])
  redis.call('HDEL', KEYS[2], 'd:' .. ARGV[6], 'n:' .. ARGV[6])
  redis.call('ZREM', KEYS[3], ARGV[6])
elseif number == 0 then
  if size >= tonumber(ARGV[5]) then return 0 end
  size = size + 1
  number = size
end
local revision = tonumber(found[4]) + 1
redis.call('HSET', KEYS[2],
  'd:' .. name, ARGV[4], 'n:' .. name, number, 'size', size, 'revision', revision)
redis.call('ZADD', KEYS[3], revision, name)
keep_jobs(8)
announce(KEYS[2], '{MEMBER.decode()}')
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


class RedisGroups:
    def __init__(
        self, servers: Servers, channels: Channels, jobs: RedisJobs, places: PlaceCount
    ) -> None:
        self._servers = servers
        self._channels = channels
        self._jobs = jobs
        self._places = places
        self._save_head = channels.script(KEEP_JOBS + _SAVE_HEAD)
        self._save_member = channels.script(KEEP_JOBS + _SAVE_MEMBER)

    async def save_head(
        self,
        group: str,
        expected: bytes | None,
        head: bytes,
        ttl: int,
        revision: int | None = None,
        jobs: Sequence[Job] = (),
    ) -> bool:
        arguments = expected or b"", head, ttl, "" if revision is None else revision
        saved = await self._save(self._save_head, group, arguments, jobs)
        if saved and expected is None:
            self._places.enter(group, ttl)
        return bool(saved)

    async def save_member(
        self,
        group: str,
        head: bytes,
        name: str,
        expected: bytes | None,
        document: bytes,
        most: int,
        jobs: Sequence[Job] = (),
        instead_of: Member | None = None,
    ) -> Member | None:
        other = (instead_of.name, instead_of.document) if instead_of else ("", b"")
        arguments = head, name, expected or b"", document, most, *other
        saved = await self._save(self._save_member, group, arguments, jobs)
        return Member(name, saved[0], saved[1], document) if saved else None

    async def member(self, group: str, name: str) -> bytes | None:
        found: bytes | None = await self._servers.ask(("HGET", group_keys(group)[1], f"d:{name}"))
        return found

    async def changes(self, group: str, since: int) -> Changes | None:
        if not (
            found := await self._servers.ask((b"EVAL", _CHANGES, 3, *group_keys(group), since))
        ):
            return None
        head, revision, members = found
        return Changes(head, revision, [Member(name.decode(), *rest) for name, *rest in members])

    async def _save(
        self, script: bytes, group: str, arguments: Command, jobs: Sequence[Job]
    ) -> Any:
        keys = group_keys(group)
        return await self._jobs.save(script, keys, arguments, self._channels.of(keys[1]), jobs)


def group_keys(group: str) -> tuple[str, str, str]:
    return redis_key(place_key(group)), redis_key(Key(GROUP, group)), tagged("revisions", group)
