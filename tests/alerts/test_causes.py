"""Who is told, of what, and how often."""

import pytest

from pegbreak.common.nicknames import translated
from pegbreak.common.words import words_for
from pegbreak.store.sqlite.store import FILE_NAME, SqliteStore
from tests.support.parties import CODE, MISS, Venue
from tests.support.processes import Redis
from tests.support.raw import RawSocket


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


async def test_an_alert_names_a_stranger_by_nickname_in_its_own_language(site, service, url):
    host, stranger, device = await site.client(), await site.client(), service.device()
    await host.do("push:subscribe", subscription=device.subscription, language="es")
    room = await host.enter("room:create", listed=True, settings={"pace": "relaxed"})
    await host.close()
    await stranger.join(room, name="evil.test")
    nickname = translated(stranger.room["seats"][1]["name"], words_for("es"))
    assert (await device.gets(1)).message["body"] == f"Tu partida con {nickname}"


class Overtaken(SqliteStore):
    """Another process makes each save just before this one does, with jobs of its own."""

    async def save(self, key, expected, document, ttl, jobs=()):
        others = [job._replace(id=job.id._replace(name=f"other {job.id.name}")) for job in jobs]
        await super().save(key, expected, document, ttl, others)
        return await super().save(key, expected, document, ttl, jobs)


async def test_two_processes_that_save_the_same_change_send_one_alert(
    site, service, absentee, hurry
):
    store, device = Overtaken(site.folder / FILE_NAME, site.clock), service.device()
    await site.serve(store=store, push_origins=(service.origin,))
    alert = await absentee(device)
    await alert(name=None)
    assert (await device.gets(1)).message["body"] == "Tap to open the game"
    later = await alert()
    assert (await device.gets(2)).message["tag"] == later


@pytest.mark.parametrize("processes", [1, 2])
async def test_a_phone_that_is_asleep_but_still_connected_is_told(
    site, service, two_servers, processes
):
    """A raw socket answers no ping unless it is asked to."""
    phone, device = await RawSocket.open(site, url=two_servers[0]), service.device()
    await phone.ask("push:subscribe", {"subscription": device.subscription})
    room = (await phone.ask("room:create", {"settings": {"pace": "relaxed"}}))["room"]["id"]
    await (await site.client(two_servers[processes - 1])).join(room)
    await site.in_time(lambda: device.pushes)
    assert device.titles == ["Someone has joined"]


async def test_a_finished_challenge_alerts_its_maker(site, service):
    url = await site.serve(push_origins=(service.origin,))
    venue, device = Venue(site, [url]), service.device()
    maker = await venue.guest()
    await maker.do("push:subscribe", subscription=device.subscription)
    challenge = await maker.go("challenge:create", code=CODE)
    await (await venue.join(maker, name="Seen")).play(CODE)

    async def no_alert_is_left():
        return not [job async for job in site.store.jobs.everything() if b"alert" in job.work]

    await site.in_time(no_alert_is_left)
    await maker.go("party:create")
    friend = await venue.guest()
    await friend.go("party:join", party=challenge["id"], name="{Owl}")
    await friend.play(MISS, CODE)
    site.hurry()
    message = (await device.gets(1)).message
    assert (message["body"], message["url"]) == ("See how {Owl} did", f"/r/{challenge['id']}")
