import pytest


@pytest.fixture(params=["sqlite", "redis"])
def serve(request, site):
    """Start one server on SQLite, or two that share a Redis. Return two addresses."""
    url = None if request.param == "sqlite" else request.getfixturevalue(request.param).url

    async def serve_two(**settings):
        first = await site.serve(redis_url=url, **settings)
        return first, await site.serve(redis_url=url, **settings) if url else first

    return serve_two


@pytest.fixture
async def devices(site, serve):
    """Three that are not linked yet."""
    here, there = await serve()
    return [await site.client(url) for url in (here, there, here)]
