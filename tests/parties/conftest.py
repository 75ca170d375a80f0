import pytest

from tests.support.parties import Venue


@pytest.fixture(params=["sqlite", "redis"])
def open_venue(request, site):
    """Serve from one server on SQLite, or from two that share a real Redis."""
    url = request.getfixturevalue("redis").url if request.param == "redis" else None

    async def open_one(**settings):
        urls = [await site.serve(redis_url=url, **settings) for _ in range(2 if url else 1)]
        return Venue(site, urls)

    return open_one


@pytest.fixture
async def venue(open_venue):
    return await open_venue()
