from datetime import datetime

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


@pytest.fixture
def until(site):
    """Jump to a UTC time of January, such as `02T09:15`, and let the work that is due be done."""

    async def nothing_is_due():
        jobs = [job async for job in site.store.jobs.everything()]
        return all(job.at > site.clock.now() + 120_000 for job in jobs)

    async def jump(time):
        await site.in_time(nothing_is_due)
        moment = datetime.fromisoformat(f"2127-01-{time}Z").timestamp()
        site.clock.skip(moment - site.clock.now() / 1000)
        await site.in_time(nothing_is_due)

    return jump
