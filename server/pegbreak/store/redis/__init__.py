"""Rooms in Redis or in a Redis Cluster, shared by any number of processes."""

from pegbreak.store.redis.keys import room_key
from pegbreak.store.redis.servers import Command
from pegbreak.store.redis.store import RedisStore

__all__ = ["Command", "RedisStore", "room_key"]
