import pytest

from tests.support.processes import Redis


@pytest.fixture
async def two_servers(site, tmp_path):
    """On a Redis of their own, since all of a store's servers share one waiting player."""
    redis = await site.run(Redis(tmp_path / "redis"))
    return [await site.serve(redis_url=redis.url) for _ in range(2)]
