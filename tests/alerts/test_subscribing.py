import json
from pathlib import Path

import pytest

from pegbreak.alerts import sealing
from pegbreak.alerts.daily_lists import DailyList
from pegbreak.alerts.subscriptions import MOST_SUBSCRIPTIONS, Subscriptions
from pegbreak.common.formats import Reader
from pegbreak.common.origins import allowed_by, parse_origin
from pegbreak.common.secrets import fingerprint
from pegbreak.config import Config, Limits, Rate
from pegbreak.store.keys import Key, key_named
from tests.support.processes import Server
from tests.support.push import to_text


@pytest.mark.parametrize(
    ("endpoint", "is_allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b", True),
        ("https://jmt17.google.com/fcm/send/a:b", True),
        ("https://www.google.com/x", False),
        ("https://FCM.googleapis.com:443/x", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/x", True),
        ("https://web.push.apple.com/x", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("http://fcm.googleapis.com/x", False),
        ("https://fcm.googleapis.com:444/x", False),
        ("https://fcm.googleapis.com.other.test/x", False),
        ("https://fcm.googleapis.com@other.test/x", False),
        ("https://other.test\\.push.apple.com/x", False),
        ("https://other.test#.push.apple.com/x", False),
        ("https://other.test/.push.apple.com", False),
        ("https://notpush.apple.com/x", False),
        ("https://*.push.apple.com/x", False),
        ("https://fcm.googleapis.com/x\r\nHost: other.test", False),
        ("", False),
    ],
)
def test_the_default_origins_are_the_browsers_own(endpoint, is_allowed):
    """This compares text, and connects to nothing."""
    assert bool(allowed_by(Config().push_origins, endpoint)) == is_allowed


@pytest.mark.parametrize("text", ["push.test", "https://a.test/x", "https://*", "http://a:99999"])
def test_an_origin_is_only_that(text):
    with pytest.raises(ValueError, match="must look like"):
        parse_origin(text)


async def test_flags_set_the_origins_and_contact_and_a_restart_keeps_key_and_subscription(
    site, service, absentee, tmp_path
):
    flags = "--push-origin", f"{service.origin}/", "--contact", "help@game.test"
    server = await site.run(Server(tmp_path / "data", *flags))
    device = service.device()
    _, info = await site.get("/api/server", server.url)
    host = (await absentee(device, url=server.url)).host
    room = await host.create(pace="relaxed")
    await host.close()
    server.stop()
    server.start()
    await (await site.client(server.url)).join(room)
    alert = await device.gets(1)
    assert alert.key == info["push_key"]
    assert alert.claims["sub"] == info["contact"] == "mailto:help@game.test"


async def test_bad_subscriptions_are_refused(site, service, url):
    client, good = await site.client(), service.device().subscription
    for change in [
        {"endpoint": f"{url}/x"},
        {"endpoint": f"{service.origin}/{'x' * 2000}"},
        {"endpoint": None},
        {"keys": {}},
        {"keys": good["keys"] | {"auth": "c2hvcnQ"}},
        {"keys": good["keys"] | {"auth": "ñ"}},
        {"keys": good["keys"] | {"p256dh": "A"}},
        {"keys": good["keys"] | {"p256dh": to_text(b"\4" + bytes(64))}},
    ]:
        assert await client.refusal("push:subscribe", subscription=good | change) == "invalid"
    assert await Subscriptions(site.store).of(fingerprint(client.token)) == ()


async def test_a_token_keeps_its_latest_few_and_only_it_can_end_them(site, service, absentee):
    await site.serve(push_origins=(service.origin,), limits=Limits(subscriptions=Rate(11, 0.001)))
    devices = [service.device() for _ in range(MOST_SUBSCRIPTIONS + 2)]
    host = (await absentee(*devices, devices[-1])).host
    refusal = await host.refusal("push:subscribe", subscription=devices[0].subscription)
    assert refusal == "rate_limited"
    await (await site.client()).do("push:unsubscribe", endpoint=devices[-1].endpoint)
    for _ in range(2):
        await host.do("push:unsubscribe", endpoint=devices[2].endpoint)
    held = await Subscriptions(site.store).of(fingerprint(host.token))
    assert [one.endpoint for one in held] == [device.endpoint for device in devices[:2:-1]]


async def test_format_1_opens_and_a_secret_gives_the_same_key_for_good(site, url):
    saved = json.loads((Path(__file__).parents[1] / "fixtures/push-cards-1.json").read_text())
    for name, held in saved.items():
        await site.store.save(key_named(name), None, json.dumps(held).encode(), 60)
    subscriptions = Subscriptions(site.store)
    (one,) = await subscriptions.of("OWNER")
    assert (one.language, one.daily_after) == ("es", "2026-12-25")
    assert Reader(DailyList).decode(await site.store.load(Key("push-daily", "7"))).owners == (
        "OWNER",
    )
    assert sealing.public_key(bytes(32)).startswith("BChc6eAj_C293_Tw7ChyCukl")


async def test_a_worker_subscribes_over_http_under_the_same_checks(site, service, absentee):
    limits = Limits(subscriptions=Rate(1, 0.001))
    url = await site.serve(push_origins=(service.origin,), limits=limits)
    alert, device = await absentee(url=url), service.device()

    async def renew(token=alert.host.token, **changes):
        body = {"token": token, "subscription": device.subscription | changes}
        status, answer = await site.post("/api/push", body, url)
        return answer["ok"] if status == 200 else answer["error"]["reason"]

    assert await renew(token="short") == "malformed"
    assert await renew(endpoint="http://127.0.0.1:1/x") == "push_service_unknown"
    assert (await renew(), await renew()) == (True, "too_many_commands")
    site.hurry()
    await alert()
    await device.gets(1)
