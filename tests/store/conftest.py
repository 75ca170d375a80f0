import secrets

import pytest
from fakeredis import FakeAsyncRedisConnection, FakeServer

from pegbreak.store.keys import place_key
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import SqliteStore
from tests.support.clock import MovableClock
from tests.support.stores import REAL


@pytest.fixture
async def open_store(request, tmp_path, clock):
    """Open the same store as often as a test likes, as separate processes would."""
    fake = {"connection_class": FakeAsyncRedisConnection, "server": FakeServer()}
    url = request.getfixturevalue(request.param).url if request.param in REAL else None
    opened = []

    async def open_one():
        store = {
            "sqlite": lambda: SqliteStore(tmp_path / "new" / "rooms.sqlite3", clock),
            "fakeredis": lambda: RedisStore("redis://127.0.0.1", clock, **fake),
        }.get(request.param, lambda: RedisStore(url, clock))()
        await store.open()
        opened.append(store)
        return store

    yield open_one
    for store in opened:
        await store.close()


@pytest.fixture
def clock():
    return MovableClock()


@pytest.fixture
def key(room):
    return place_key(room)


@pytest.fixture
def room():
    return secrets.token_hex(3).upper()
