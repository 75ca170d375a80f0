"""The alert for a new daily code comes once for each date, at its reader's hour."""

import json

import pytest

from pegbreak.common.secrets import fingerprint
from pegbreak.store.keys import Key
from tests.support.processes import Redis

HOUR = 3600
LOS_ANGELES, KATHMANDU, AUCKLAND = -480, 345, 780


@pytest.fixture(autouse=True)
def _new_years_noon(site):
    site.clock.skip_to("2127-01-01")


async def subscribe(client, device, **wishes):
    await client.do("push:subscribe", subscription=device.subscription, **{"daily": True} | wishes)


async def test_each_reader_is_told_in_their_own_morning_over_two_processes(
    site, service, tmp_path, until
):
    redis = await site.run(Redis(tmp_path / "redis"))
    for _ in range(2):
        await site.serve(redis_url=redis.url, push_origins=(service.origin,))
    devices = {zone: service.device() for zone in (None, KATHMANDU, LOS_ANGELES, AUCKLAND)}
    for zone, device in devices.items():
        await subscribe(await site.client(), device, utc_offset=zone)
    regretful, client = service.device(), await site.client()
    await subscribe(client, regretful, utc_offset=0)
    await subscribe(client, regretful, utc_offset=0, daily=False)

    # Nobody is told of the date on which they asked, which in Auckland was the 2nd.
    for time, counts in {
        "01T23:50": [0, 0, 0, 0],
        "02T00:15": [1, 0, 0, 0],
        "02T03:05": [1, 0, 0, 0],
        "02T03:30": [1, 1, 0, 0],
        "02T16:50": [1, 1, 0, 0],
        "02T17:15": [1, 1, 1, 0],
        "02T20:15": [1, 1, 1, 1],
        "03T03:30": [2, 2, 1, 1],
    }.items():
        await until(time)
        assert [len(device.pushes) for device in devices.values()] == counts, time

    assert regretful.pushes == []
    assert len([job async for job in site.store.jobs.everything()]) == len(devices)
    unzoned, zoned = devices[None].pushes[0], devices[LOS_ANGELES].pushes[0]
    assert (unzoned.message["url"], unzoned.message["silent"]) == ("/daily", True)
    assert int(unzoned.headers["TTL"]) == 24 * HOUR
    assert 10 * HOUR < int(zoned.headers["TTL"]) < 11 * HOUR, "it would wait into the night"


async def test_a_traveller_is_told_once_of_a_date_and_nobody_at_night(site, service, url, until):
    client, phone = await site.client(), service.device()
    await subscribe(client, phone, utc_offset=KATHMANDU)
    await until("02T03:30")
    await subscribe(await site.client(token=client.token), phone, utc_offset=LOS_ANGELES)
    for time, count in {"02T17:15": 1, "03T03:30": 1, "03T17:15": 2}.items():
        await until(time)
        assert len(phone.pushes) == count, time

    # The server is away from before the morning of the 4th until 10 pm, and then until noon.
    await until("05T06:00")
    assert len(phone.pushes) == 2
    await until("05T20:00")
    assert len(phone.pushes) == 3


async def test_whoever_has_opened_the_code_of_their_date_is_spared(site, service, url, until):
    asleep, early = service.device(), service.device()
    bird = await site.client()
    await subscribe(sleeper := await site.client(), asleep, utc_offset=AUCKLAND)
    await subscribe(bird, early, utc_offset=AUCKLAND)
    await until("02T19:00")
    await (await site.client(token=sleeper.token)).do("room:daily", day="2127-01-02")
    await (await site.client(token=bird.token)).do("room:daily", day="2127-01-03")
    await until("02T20:15")
    assert (len(asleep.pushes), len(early.pushes)) == (1, 0)


@pytest.mark.parametrize("was_told", [False, True])
async def test_a_released_list_goes_on_at_midnight_utc(site, service, until, was_told):
    await site.serve(push_origins=(service.origin,))
    phone, owner = service.device(), fingerprint("token")
    released = {"endpoint": phone.endpoint, "keys": phone.subscription["keys"], "language": "en"}
    released |= {"contact": "https://game.test", "renewed": "", "daily_after": "2126-12-25"}
    for key, held in {
        Key("push", owner): {"subscriptions": [released]},
        Key("push-daily", "7"): {"owners": [owner], "renewed": ""},
        Key("alerted", f"daily:2127-01-01:{7 if was_told else 8}"): {},
    }.items():
        await site.store.save(key, None, json.dumps({"format": 1} | held).encode(), 99 * HOUR)

    await until("01T23:50")
    assert len(phone.pushes) == 1 - was_told
    await until("02T00:15")
    assert len(phone.pushes) == 2 - was_told
    assert owner.encode() not in await site.store.load(Key("push-daily", "7"))
