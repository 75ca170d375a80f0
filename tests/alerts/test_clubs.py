"""The club alert comes once in its reader's evening, if others have played and they have not."""

import pytest

from tests.support.clubs import found, play_daily, results_of

HOUR = 3600
NEW_YORK = -300


@pytest.fixture(autouse=True)
def _new_years_noon(site):
    site.clock.skip_to("2127-01-01")


@pytest.fixture
def plays(site):
    async def play(member, club, day, count=1):
        await play_daily(site, member, f"2127-01-{day}", 2)
        await results_of(member, club, f"2127-01-{day}", count)

    return play


async def subscribe(client, device, **wishes):
    wishes = {"clubs": True, "utc_offset": NEW_YORK} | wishes
    await client.do("push:subscribe", subscription=device.subscription, **wishes)


async def test_one_alert_leads_to_the_club_in_which_most_have_played(
    site, service, url, until, plays
):
    office, fox, owl = await found(site, [url], "Fox", "Owl", title="The office")
    family, ana, ben = await found(site, [url], "Ana", "Ben")
    await fox.do("club:join", club=family)
    phone, played, unasked = service.device(), service.device(), service.device()
    await subscribe(fox, phone)
    await subscribe(owl, played)
    await subscribe(fox, unasked)
    await subscribe(fox, unasked, clubs=False)
    await plays(owl, office, "01")
    await plays(ana, family, "01")
    await plays(ben, family, "01", 2)

    await until("01T22:50")
    assert phone.pushes == []
    await until("01T23:15")
    (push,) = phone.pushes
    assert push.message["body"] == "The family: 2 others have played. Your turn?"
    assert push.message["url"] == f"/c/{family}"
    assert HOUR < int(push.headers["TTL"]) < 2 * HOUR, "it would wait into the night"

    # Neither a visit nor a second evening, further west, brings another.
    await subscribe(await site.client(token=fox.token), phone, utc_offset=-480)
    await until("02T02:15")
    assert (len(phone.pushes), played.pushes, unasked.pushes) == (1, [], [])


async def test_it_waits_for_another_to_play_but_not_into_the_night(
    site, service, url, until, plays
):
    club, fox, owl = await found(site, [url], "Fox", "Owl")
    phone = service.device()
    await subscribe(fox, phone, utc_offset=0)
    await until("01T18:15")
    assert phone.pushes == []
    await plays(owl, club, "01")
    await until("01T19:00")
    assert len(phone.pushes) == 1

    await until("02T19:50")
    await plays(owl, club, "02")
    await until("02T20:30")
    await until("03T18:15")
    assert len(phone.pushes) == 1

    await plays(owl, club, "03")
    await fox.do("club:leave", club=club)
    await until("03T19:00")
    assert len(phone.pushes) == 1

    await fox.do("push:unsubscribe", endpoint=phone.endpoint)
    await until("04T18:15")
    assert not [job async for job in site.store.jobs.everything() if job.id.place == "daily"]


async def test_it_needs_a_time_zone(site, service, url):
    subscription = service.device().subscription
    answer = await (await site.client()).ask(
        "push:subscribe", subscription=subscription, clubs=True
    )
    assert answer["error"]["code"] == "invalid"
