import pytest

from pegbreak.live import roll_call
from tests.support.processes import Redis


@pytest.fixture
async def two_servers(site, tmp_path):
    """On a Redis of their own, since all of a store's servers share one waiting player."""
    redis = await site.run(Redis(tmp_path / "redis"))
    return [await site.serve(redis_url=redis.url) for _ in range(2)]


@pytest.fixture
def quick_roll_call(monkeypatch):
    monkeypatch.setattr(roll_call, "PATIENCE", 0.05)
