"""Two devices link through one server on SQLite, or through two that share a real Redis."""

import asyncio
import re
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from typing import get_args

import pytest
import segno
from redis import Redis as RedisClient

from pegbreak.common.errors import ErrorCode
from pegbreak.common.secrets import fingerprint
from pegbreak.config import NO_LIMITS, Limits, Rate
from pegbreak.transport.responses import _STATUS
from tests.support.clients import eventually
from tests.support.players import new_code
from tests.support.processes import Server
from tests.support.raw import RawSocket
from tests.transport.test_any_input import CODES, any_argument, commands_of

THERE, GONE = {"present": True}, {"present": False}


@pytest.fixture
def code():
    return new_code()


async def linked(site, urls, code, **options):
    opener, joiner = [await site.client(url, **options) for url in urls]
    await opener.do("link:open", code=code)
    await joiner.do("link:join", code=code)
    await hears(opener, THERE)
    return opener, joiner


async def hears(client, *peers):
    await eventually(lambda: client.heard("link:peer") == list(peers))


async def reason(client, command, **arguments):
    return (await client.ask(command, **arguments)).get("error", {}).get("reason")


async def is_done(*clients):
    await eventually(lambda: all(client.heard("link:done") == [{}] for client in clients))


@pytest.mark.parametrize("transport", ["websocket", "polling"])
async def test_two_who_both_confirm_are_one_player(site, serve, code, transport):
    urls = await serve()
    opener = await site.client(urls[0], auth={"label": "Laptop"}, transports=[transport])
    joiner = await site.client(urls[1], auth={"label": "Phone\u202e"}, transports=[transport])
    await opener.do("link:open", code=code)
    assert await reason(opener, "link:confirm") == "link_alone"
    await joiner.do("link:join", code=code)
    [ours], [theirs] = [
        await eventually(partial(it.heard, "link:check")) for it in (opener, joiner)
    ]
    assert re.fullmatch("[0-9]{6}", ours["number"])
    assert (ours, theirs) == (ours | {"label": "Phone"}, ours | {"label": "Laptop"})

    for _ in "ab":
        await joiner.do("link:confirm")
    assert len((await joiner.do("player:devices"))["devices"]) == 1
    for _ in "ab":
        await opener.do("link:confirm")
    await is_done(opener, joiner)
    devices = (await joiner.do("player:devices"))["devices"]
    assert {it["label"]: it["this"] for it in devices} == {"Laptop": False, "Phone": True}
    await joiner.close()
    assert opener.heard("link:peer") == [THERE]


async def test_both_may_confirm_at_once_and_link_again(site, serve, code):
    pair = opener, joiner = await linked(site, await serve(), code)
    await asyncio.gather(*(client.do("link:confirm") for client in pair))
    await is_done(*pair)
    await joiner.do("link:open", code=(again := new_code()))
    await opener.do("link:join", code=again)
    await asyncio.gather(*(client.do("link:confirm") for client in pair))
    await eventually(lambda: all(len(client.heard("link:done")) == 2 for client in pair))
    assert len((await opener.do("player:devices"))["devices"]) == 2


async def test_the_store_gets_only_the_hash_of_a_code(site, redis, tmp_path, code):
    for urls in [await site.serve()] * 2, [await site.serve(redis_url=redis.url) for _ in "ab"]:
        await linked(site, urls, code)
    with RedisClient.from_url(redis.url) as client:
        keys = client.keys("*_link*")
        in_redis = b"".join(keys + client.mget(keys))
    for stored in in_redis, b"".join(file.read_bytes() for file in tmp_path.glob("rooms.*")):
        assert fingerprint(code).encode() in stored
        assert code.encode() not in stored


async def test_one_of_those_who_race_gets_the_link(site, serve, code):
    urls = await serve()
    opener, *racers = [await site.client(url) for url in urls * 3]
    await opener.do("link:open", code=code)
    reasons = await asyncio.gather(*(reason(racer, "link:join", code=code) for racer in racers))
    assert sorted(reasons, key=str) == [None] + ["link_busy"] * 4
    await eventually(lambda: racers[reasons.index(None)].heard("link:check"))
    assert sum(len(racer.pushes) for racer in racers) == 1
    await hears(opener, THERE)


async def test_codes_are_read_as_typed_and_repeats_are_harmless(site, serve, code):
    opener, joiner = [await site.client(url) for url in await serve()]
    for bad in code[:9], code + "2", "OOOOOOOOOO":
        assert await reason(opener, "link:open", code=bad) == "bad_link_code"
    await opener.do("link:open", code=code)
    await opener.do("link:open", code=f" {code[:5]}-{code[5:].lower()}\n")
    assert await reason(opener, "link:confirm") == "link_alone"
    assert await reason(opener, "link:join", code=code) == "link_busy"
    assert await reason(joiner, "link:open", code=code) == "link_busy"
    await joiner.do("link:join", code=f"Open (http://game.test/LINK#{code.lower()}), please")
    await joiner.do("link:join", code=code)
    assert await reason(joiner, "link:join", code=new_code()) == "link_gone"
    await joiner.do("link:confirm")
    await hears(opener, THERE)


@pytest.mark.parametrize("how", ["close", "disconnect", "open another"])
async def test_a_link_that_has_ended_stays_ended(site, serve, code, how):
    urls = await serve()
    opener, joiner = await linked(site, urls, code)
    await joiner.do("link:confirm")
    if how == "disconnect":
        await joiner.close()
    else:
        await joiner.do("link:close" if how == "close" else "link:open", code=new_code())
    await hears(opener, THERE, GONE)
    assert await reason(opener, "link:confirm") == "link_alone"
    await opener.do("link:close")

    async def is_gone():
        return await reason(opener, "link:join", code=code) == "link_gone"

    await eventually(is_gone)
    assert await reason(opener, "link:open", code=code) == "link_gone"


async def test_an_opener_can_come_back_until_the_code_expires(site, serve, code):
    here, there = await serve()
    first, joiner = await site.client(here), await site.client(there)
    await first.do("link:open", code=code)
    await first.close()
    back = await site.client(there, first.token)
    await back.do("link:open", code=code)
    await joiner.do("link:join", code=code)
    await hears(back, THERE)

    await back.do("link:open", code=(late := new_code()))
    site.clock.skip(15 * 60)
    assert await reason(joiner, "link:join", code=late) == "link_gone"


async def test_a_joined_link_ends_when_its_time_is_up(site, serve, code):
    opener, joiner = await linked(site, await serve(), code)
    site.clock.skip(15 * 60)
    await hears(opener, THERE, GONE)
    await hears(joiner, GONE)


async def test_a_killed_process_is_noticed(site, redis, tmp_path, code):
    doomed = await site.run(Server(tmp_path, "--redis-url", redis.url))
    urls = doomed.url, await site.serve(redis_url=redis.url)
    _, waiting = await linked(site, urls, new_code())
    await (await site.client(doomed.url)).do("link:open", code=code)
    doomed.kill()
    site.hurry()
    await hears(waiting, GONE)
    assert await reason(waiting, "link:join", code=code) == "link_gone"


async def test_the_limits(site, code):
    limits = Limits(new_links=Rate(1, 0.001), failed_joins=Rate(2, 0.001))
    opener, joiner = await linked(site, [await site.serve(limits=limits)] * 2, code)
    assert await reason(opener, "link:open", code=new_code()) == "too_many_links"
    misses = [await reason(joiner, "link:join", code=new_code()) for _ in range(3)]
    assert misses == ["link_gone", "link_gone", "too_many_failed_joins"]
    await joiner.do("link:confirm")


async def test_any_argument_gets_a_typed_answer(site, code, caplog):
    await site.serve(limits=NO_LIMITS)
    raw, random = await RawSocket.open(site), Random(1)
    await (await site.client()).do("link:open", code=code)
    assert (await raw.ask("link:join", {"code": code}))["ok"]
    for name, shape in (*commands_of("link:"), *commands_of("history:"), *commands_of("player:")):
        for _ in range(30):
            ack = await raw.ask(name, any_argument(random, shape, code))
            assert ack["ok"] or ack["error"]["code"] in CODES
    assert not [record for record in caplog.records if record.exc_info]


async def test_a_stored_ticket_is_understood(site, code):
    client = await site.client()
    saved = (Path(__file__).parents[1] / "fixtures" / "link-ticket-1.json").read_bytes()
    await site.save(f"_linking:{fingerprint(code)}", None, saved)
    assert await reason(client, "link:join", code=code) == "link_busy"


async def test_the_qr_code_holds_the_link(site, code):
    url = await site.serve(public_url="https://game.test")
    expected = BytesIO()
    segno.make_qr(f"https://game.test/link#{code}", error="m").save(
        expected, kind="svg", light="#fff", omitsize=True
    )
    async with site.http.post(f"{url}/api/link/qr.svg", json={"code": code.lower()}) as response:
        assert await response.read() == expected.getvalue()
    status, body = await site.post("/api/link/qr.svg", {"code": "short"})
    assert (status, body["error"]["reason"]) == (400, "bad_link_code")


def test_every_error_has_an_http_status():
    assert set(_STATUS) == set(get_args(ErrorCode))
