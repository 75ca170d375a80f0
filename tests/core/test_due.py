"""Deadlines and endings are acted on with nobody connected, and across a crash at any step."""

import asyncio
import json
from pathlib import Path

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.core.due import LEASE_MS
from pegbreak.store.base import Job, JobId
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.processes import Redis
from tests.support.push import PushService
from tests.support.site import Site

JOBS = json.loads((Path(__file__).parents[1] / "fixtures/jobs-1.json").read_text())


@pytest.fixture(params=["sqlite", "redis"])
def redis_url(request, tmp_path):
    if request.param == "sqlite":
        yield None
    else:
        with Redis(tmp_path / "redis") as redis:
            yield redis.url


@pytest.fixture
async def service():
    async with PushService() as service:
        yield service


async def jobs_of(site):
    return [job async for job in site.store.jobs.everything() if job.id.place != "daily"]


async def all_done(site):
    async def none_is_left():
        return not await jobs_of(site)

    await site.in_time(none_is_left)


async def stored(site, place_id):
    return json.loads(await site.load(place_id))


async def test_clocks_run_out_with_nobody_connected_in_another_process(site, redis_url, service):
    async with Site(site.folder) as first:
        await first.serve(redis_url=redis_url, push_origins=(service.origin,))
        player, phone = await first.client(), service.device()
        await player.do("push:subscribe", subscription=phone.subscription)
        room_id = await player.create(mode="solo", clock=1)
        host, ann = await Venue(first, [first.url]).party(1, clock=1)
        await start(host, ann)

    await site.serve(redis_url=redis_url, push_origins=(service.origin,))
    await site.pass_time(60)
    await all_done(site)
    assert (await stored(site, room_id))["room"]["boards"][0]["ending"] == "out_of_time"
    assert (await stored(site, host.party["id"]))["party"]["rounds"][0]["ended"]
    assert phone.titles == ["The game is over"]


async def test_a_job_follows_a_deadline_that_moves_and_few_are_kept(site):
    maker, breaker, spectator = await site.table()
    await maker.do("code:set", code=CODE)
    for row in range(5):
        await breaker.do("row:confirm", row=row, pegs=MISS)
        await maker.do("clues:confirm", row=row, exact=0, misplaced=0)
    await site.pass_time(30)
    await breaker.do("row:confirm", row=5, pegs=MISS)
    assert len(await jobs_of(site)) == 1
    for client in maker, breaker, spectator:
        await client.close()
    await all_done(site)
    assert (await stored(site, maker.room["id"]))["room"]["boards"][0]["rows"][5]["exact"] == 0


async def stall(*_):
    """Stands for a process that dies at this step."""
    await asyncio.Future()


@pytest.mark.parametrize("step", ["enter", "finish"])
async def test_a_daily_game_counts_once_whenever_its_process_dies(site, redis_url, step):
    async def fail(*_):
        raise StoreError

    async with Site(site.folder) as doomed:
        await doomed.serve(redis_url=redis_url)
        setattr(doomed.store.tallies if step == "enter" else doomed.store.jobs, step, fail)
        player = await doomed.client()
        await player.enter("room:daily")
        assert (await player.ask("game:resign"))["ok"] == (step == "finish")

    await site.serve(redis_url=redis_url)
    assert any(b"count-daily" in job.work for job in await jobs_of(site))
    await all_done(site)
    assert (await site.get(f"/api/daily/{player.room['daily']}"))[1]["players"] == 1


@pytest.mark.parametrize("step", ["load", "send"])
async def test_an_alert_outlives_its_process(site, redis_url, service, step):
    phone = service.device()
    async with Site(site.folder) as doomed:
        await doomed.serve(redis_url=redis_url, push_origins=(service.origin,))
        host = await doomed.client()
        await host.do("push:subscribe", subscription=phone.subscription)
        room_id = await host.create(pace="relaxed")
        await host.create()
        if step == "load":
            doomed.store.jobs.load = stall
        else:
            phone.answers = [asyncio.Event()]
        await (await doomed.client()).join(room_id)
        await doomed.in_time(lambda: step == "load" or phone.pushes)

    await site.serve(redis_url=redis_url, push_origins=(service.origin,))
    await all_done(site)
    # The first try got no answer. Its tag makes a device show the two as one.
    assert [push.message["tag"] for push in phone.pushes] == [room_id] * (1 + (step == "send"))


async def test_no_other_process_takes_a_job_that_runs_long(site, tmp_path, service):
    redis = await site.run(Redis(tmp_path / "redis"))
    for _ in range(2):
        await site.serve(redis_url=redis.url, push_origins=(service.origin,))
    host, phone, answers = await site.client(), service.device(), asyncio.Event()
    phone.answers = [answers]
    await host.do("push:subscribe", subscription=phone.subscription)
    room_id = await host.create(pace="relaxed")
    await host.create()
    await (await site.client()).join(room_id)
    await site.in_time(lambda: phone.pushes)
    await site.pass_time(3 * LEASE_MS / 1000)
    answers.set()
    await all_done(site)
    assert len(phone.pushes) == 1


async def test_jobs_of_format_1_are_done_a_later_one_is_left_and_a_damaged_one_dropped(
    site, caplog
):
    await site.serve()
    works = {name: json.dumps(job).encode() for name, job in JOBS.items()}
    works |= {"later": b'{"format":1,"kind":"later","work":{}}', "damaged": b"{"}
    for name, work in works.items():
        await site.store.jobs.add(Job(JobId("K7QM2X", name), 0, work))

    async def one_is_left():
        return {job.id.name for job in await jobs_of(site)} == {"later"}

    await site.in_time(one_is_left)
    assert await site.store.logs.number_of("PLAYER", "#K7QM2X/1/0/breaker~1a")
    assert (await site.get("/api/daily/2026-12-25"))[1]["solved"][3] == 1
    await eventually(lambda: caplog.text.count("damaged job") == 1)


async def test_an_alert_that_a_crash_made_late_does_not_replace_a_newer_one(site, service):
    phone = service.device()
    async with Site(site.folder) as doomed:
        await doomed.serve(push_origins=(service.origin,))
        host, guest = await doomed.client(), await doomed.client()
        await host.do("push:subscribe", subscription=phone.subscription)
        room_id = await host.create(pace="relaxed")
        await host.create()
        doomed.store.jobs.load = stall
        await guest.join(room_id)

    await site.serve(push_origins=(service.origin,))
    await (back := await site.client(token=guest.token)).join(room_id)
    await back.do("game:resign")
    await all_done(site)
    assert phone.titles == ["The game is over"]


async def test_nobody_is_alerted_to_what_they_did_themself(site, service):
    await site.serve(push_origins=(service.origin,))
    player, phone = await site.client(), service.device()
    await player.do("push:subscribe", subscription=phone.subscription)
    await player.create(mode="solo")
    site.store.jobs.load = stall
    await player.do("game:resign")
    assert [json.loads(job.work)["kind"] for job in await jobs_of(site)] == ["record-game"]
