import secrets

import pytest
from fakeredis import FakeAsyncRedisConnection, FakeServer

from pegbreak.store.redis import RedisStore
from pegbreak.store.sqlite import SqliteStore
from tests.support.stores import REAL, Ears


@pytest.fixture
async def open_store(request, tmp_path):
    """Open the same store as often as a test likes, as separate processes would."""
    fake = {"connection_class": FakeAsyncRedisConnection, "server": FakeServer()}
    url = request.getfixturevalue(request.param).url if request.param in REAL else None
    opened = []

    async def open_one():
        store = {
            "sqlite": lambda: SqliteStore(tmp_path / "new" / "rooms.sqlite3"),
            "fakeredis": lambda: RedisStore("redis://127.0.0.1", **fake),
        }.get(request.param, lambda: RedisStore(url))()
        store.heard = Ears()
        await store.open(store.heard)
        opened.append(store)
        return store

    yield open_one
    for store in opened:
        await store.close()


@pytest.fixture
def room():
    return secrets.token_hex(3).upper()
