import gc

import pytest
from hypothesis import HealthCheck, settings

from tests.support.processes import Redis

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """Keep every later collection from going through all that was imported."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session")
def redis(tmp_path_factory):
    """One redis-server for the tests that do it no harm."""
    with Redis(tmp_path_factory.mktemp("redis")) as server:
        yield server


@pytest.fixture(scope="session")
def cluster(tmp_path_factory):
    """One Redis Cluster of three nodes, likewise."""
    from tests.support.redis_cluster import RedisCluster

    with RedisCluster(tmp_path_factory.mktemp("cluster")) as nodes:
        yield nodes


@pytest.fixture
async def site(tmp_path):
    from tests.support.site import Site

    async with Site(tmp_path) as site:
        yield site


@pytest.fixture
async def hurry(site):
    site.hurry()


@pytest.fixture(params=["sqlite", "redis"])
def serve(request, site):
    """Start one server on SQLite, or two that share a Redis. Return two addresses."""
    url = None if request.param == "sqlite" else request.getfixturevalue(request.param).url

    async def serve_two(**settings):
        first = await site.serve(redis_url=url, **settings)
        return first, await site.serve(redis_url=url, **settings) if url else first

    return serve_two
