"""Who is told, of what, and how often."""

import asyncio

import pytest

from pegbreak.alerts import daily
from pegbreak.alerts.service import Alerts
from pegbreak.common.secrets import fingerprint
from pegbreak.config import Config
from pegbreak.live.roll_call import RollCall
from pegbreak.live.world import now_ms
from pegbreak.room import document
from tests.support.parties import CODE, MISS, Venue
from tests.support.processes import Redis

DAY_MS = 24 * 3600 * 1000


@pytest.fixture
async def two_servers(site, service, tmp_path):
    redis = await site.run(Redis(tmp_path / "redis"))
    return [await site.serve(redis_url=redis.url, push_origins=(service.origin,)) for _ in range(2)]


async def test_a_game_over_two_processes_alerts_only_whoever_is_away(site, service, two_servers):
    here, there = two_servers
    fox, owl = await site.client(here), await site.client(there)
    phone, laptop, owls = service.device(), service.device(), service.device()
    await fox.do("push:subscribe", subscription=phone.subscription)
    await fox.do("push:subscribe", subscription=laptop.subscription, language="es-MX")
    await owl.do("push:subscribe", subscription=owls.subscription, site="https://game.test:8443")
    room = await fox.create("Fox", pace="relaxed")
    await fox.close()

    await owl.join(room, name="Owl")
    joined = await phone.gets(1)
    assert joined.message == {
        "title": "Someone has joined",
        "body": "Your game with Owl",
        "tag": room,
        "url": f"/r/{room}",
        "lang": "en",
        "silent": False,
    }
    assert (await laptop.gets(1)).message["body"] == "Tu partida con Owl"
    assert room not in str(joined.headers)
    for url in two_servers:
        assert (await site.get("/api/server", url))[1]["push_key"] == joined.key

    # Owl is connected, though to the other process, and so is not told of this move.
    fox = await site.client(here, fox.token)
    await fox.join(room)
    await fox.do("code:set", code=CODE)
    await fox.close()
    await owl.do("game:resign")
    assert (await phone.gets(2)).headers["Topic"] == joined.headers["Topic"]
    await owl.do("game:next")
    await phone.gets(3)
    assert phone.titles == ["Someone has joined", "The game is over", "Another game?"]
    assert owls.pushes == []

    await owl.close()
    fox = await site.client(here, fox.token)
    await fox.join(room)
    await fox.do("game:next")
    assert (await owls.gets(1)).claims["sub"] == "https://game.test"
    assert owls.titles == ["Your move"]


async def test_two_processes_that_save_the_same_change_send_one_alert(site, service, url, absentee):
    device = service.device()
    alert = await absentee(device)
    room = await alert.host.create(pace="relaxed")
    before = document.decode(room, await site.store.load(room))
    await alert.host.create()
    await (await site.client()).join(room)
    assert (await device.gets(1)).message["body"] == "Tap to open the game"

    other = Alerts(Config(push_origins=(service.origin,)), site.store, RollCall(site.store))
    other.open()
    site.push_async_callback(other.close)
    other.on_own_save(before, document.decode(room, await site.store.load(room)))
    later = await alert()
    assert (await device.gets(2)).message["tag"] == later


async def test_a_finished_challenge_alerts_its_maker(site, service, url):
    venue, device = Venue(site, [url]), service.device()
    maker = await venue.guest()
    await maker.do("push:subscribe", subscription=device.subscription)
    challenge = await maker.go("challenge:create", code=CODE)
    await (await venue.join(maker, name="Seen")).play(CODE)
    await maker.go("party:create")
    friend = await venue.guest()
    await friend.go("party:join", party=challenge["id"], name="{Owl}")
    await friend.play(MISS, CODE)
    message = (await device.gets(1)).message
    assert (message["body"], message["url"]) == ("See how {Owl} did", f"/r/{challenge['id']}")


async def test_each_new_daily_code_is_told_once_to_those_who_asked(
    site, service, tmp_path, absentee, monkeypatch
):
    monkeypatch.setattr(daily, "LOOK_SECONDS", 0.02)
    redis = await site.run(Redis(tmp_path / "redis"))
    for _ in range(2):
        await site.serve(redis_url=redis.url, push_origins=(service.origin,))
    keen, other, regretful = service.device(), service.device(), service.device()
    await absentee(keen, daily=True)
    await absentee(other)
    host = (await absentee(regretful, daily=True)).host
    await host.do("push:subscribe", subscription=regretful.subscription)

    for days in (1, 2):
        monkeypatch.setattr(daily, "now_ms", lambda days=days: now_ms() + days * DAY_MS)
        message = (await keen.gets(days)).message
        assert (message["url"], message["silent"]) == ("/daily", True)
        assert len(keen.pushes) == days
    assert other.pushes == regretful.pushes == []
    lists = [await site.store.load(f"_push-daily:{number}") or b"" for number in range(256)]
    assert fingerprint(host.token).encode() not in b"".join(lists)


async def test_a_late_daily_alert_spares_whoever_has_opened_the_code(
    site, service, absentee, monkeypatch
):
    looks = asyncio.Event()
    run = daily.DailyAlerts.run

    async def run_late(self):
        await looks.wait()
        await run(self)

    monkeypatch.setattr(daily, "LOOK_SECONDS", 0.02)
    monkeypatch.setattr(daily.DailyAlerts, "run", run_late)
    monkeypatch.setattr("pegbreak.alerts.subscriptions.DAILY_LISTS", 1)
    await site.serve(push_origins=(service.origin,))
    asleep, early, new = service.device(), service.device(), service.device()
    with monkeypatch.context() as yesterday:
        yesterday.setattr("pegbreak.alerts.service.now_ms", lambda: now_ms() - DAY_MS)
        sleeper = await absentee(asleep, daily=True)
        bird = await absentee(early, daily=True)
    await sleeper.host.do("push:subscribe", subscription=asleep.subscription, daily=True)
    await bird.host.do("room:daily")
    newcomer = await absentee(new, daily=True)
    looks.set()
    await asleep.gets(1)
    await asyncio.gather(bird(), newcomer())
    await asyncio.gather(early.gets(1), new.gets(1))
    assert early.titles == new.titles == ["Someone has joined"]
