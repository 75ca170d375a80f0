"""Push services that are slow, dead or refuse."""

import asyncio
import time
from email.utils import formatdate

import pytest
from aiohttp import web

from pegbreak.alerts import courier
from pegbreak.alerts.subscriptions import Subscriptions
from pegbreak.common.secrets import fingerprint
from tests.support.clients import eventually
from tests.support.push import PushService


@pytest.mark.parametrize("status", [404, 410])
async def test_a_dead_subscription_is_dropped(site, service, url, absentee, status):
    dead, alive = service.device(), service.device()
    dead.answers = [web.Response(status=status)]
    alert = await absentee(dead, alive)
    await alert()

    async def endpoints_left():
        held = await Subscriptions(site.store).of(fingerprint(alert.host.token))
        return [one.endpoint for one in held] == [alive.endpoint]

    await eventually(endpoints_left)


async def test_a_wait_is_obeyed_by_all_alerts_to_that_endpoint(service, url, absentee):
    device = service.device()
    device.answers = [web.Response(status=429, headers={"Retry-After": "20"})]
    alert = await absentee(device)
    first = await alert()
    refused = await device.gets(1)
    second = await alert()
    await device.gets(3)
    assert [push.message["tag"] for push in device.pushes] == [first, first, second]
    assert device.pushes[1].at - refused.at > 19.99


def test_a_wait_is_seconds_or_a_date():
    assert 98 < courier.seconds_in(formatdate(time.time() + 100, usegmt=True)) <= 100
    assert {courier.seconds_in(text) for text in ("", "-1", "nan", "soon")} == {courier.USUAL_WAIT}


async def test_refusals_end_and_no_redirect_is_followed(service, url, absentee, caplog):
    device, elsewhere = service.device(), service.device()
    elsewhere.decrypt = device.decrypt
    device.answers = [
        web.Response(status=307, headers={"Location": elsewhere.endpoint}),
        web.Response(status=403, text=f'{{"reason":"BadJwtToken","for":"{device.endpoint}"}}'),
        *(web.Response(status=status) for status in (406, 500, 502)),
        web.Response(status=503),
    ]
    alert, expected = await absentee(device), []
    for tries in (1, 1, 3, 2):
        expected += [await alert()] * tries
        await device.gets(len(expected))
    assert [push.message["tag"] for push in device.pushes] == expected
    assert elsewhere.pushes == []
    assert "403: reason BadJwtToken" in caplog.text
    assert device.endpoint.rpartition("/")[2] not in caplog.text


async def test_a_service_that_hangs_fills_only_its_own_queue(
    site, service, absentee, hurry, monkeypatch, caplog
):
    monkeypatch.setattr(courier, "MOST_WAITING", 2)
    monkeypatch.setattr(courier, "PATIENCE", 600)
    other = await site.enter_async_context(PushService())
    await site.serve(push_origins=(service.origin, other.origin))
    stuck, fine, wakes = service.device(), other.device(), asyncio.Event()
    stuck.answers = [wakes]
    alert, rooms = await absentee(stuck, fine), []
    for count in range(1, 5):
        rooms.append(await alert())
        await fine.gets(count)
    assert "too many wait" in caplog.text
    assert stuck.endpoint not in caplog.text
    wakes.set()
    await stuck.gets(4)
    assert sorted(push.message["tag"] for push in stuck.pushes) == sorted(rooms)
    assert len(fine.pushes) == 4


async def test_a_sender_fills_only_their_own_share(
    site, service, url, absentee, monkeypatch, caplog
):
    monkeypatch.setattr(courier, "SENDERS_WAITING", 6)
    monkeypatch.setattr(courier, "MOST_AT_ONCE", 5)
    pest, stuck, hangs = await site.client(), [service.device() for _ in range(8)], asyncio.Event()
    for device in stuck:
        device.answers = [hangs]
    host = (await absentee(*stuck)).host
    room = await host.create(pace="relaxed")
    await host.create()
    await pest.join(room)
    await eventually(lambda: caplog.text.count("its sender has too many") == 2)

    await (await absentee(bystander := service.device()))()
    await bystander.gets(1)
    assert sum(len(device.pushes) for device in stuck) == courier.SENDERS_AT_ONCE


async def test_silence_is_given_up_on_and_tried_again(service, url, absentee, monkeypatch, caplog):
    monkeypatch.setattr(courier, "PATIENCE", 0.05)
    device = service.device()
    device.answers = [asyncio.Event()]
    await (await absentee(device))()
    await eventually(lambda: "did not reach" in caplog.text)
    await device.gets(2)
