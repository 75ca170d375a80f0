import pytest

from tests.support.push import PushService


@pytest.fixture
async def service(site):
    async with PushService(site.clock) as service:
        yield service


@pytest.fixture
async def url(site, service, hurry):
    """A lone server, for which a roll call has nobody to wait for."""
    return await site.serve(push_origins=(service.origin,))


@pytest.fixture
def absentee(site):
    """Subscribe devices for a new player, and return what sends them one more alert."""

    async def subscribe(*devices, url=None, **wishes):
        host = await site.client(url)
        for device in devices:
            await host.do("push:subscribe", subscription=device.subscription, **wishes)

        async def alert(name="Owl"):
            room = await host.create(pace="relaxed")
            await host.create()
            await (await site.client(url)).join(room, name=name)
            return room

        alert.host = host
        return alert

    return subscribe
