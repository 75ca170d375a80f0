import pytest


@pytest.fixture
async def devices(site, serve):
    """Three that are not linked yet."""
    here, there = await serve()
    return [await site.client(url) for url in (here, there, here)]
