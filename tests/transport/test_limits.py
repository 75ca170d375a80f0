"""Past a limit there is a clear refusal, and everyone else plays on."""

import asyncio
import resource
from types import SimpleNamespace
from unittest.mock import AsyncMock

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from pegbreak.common.clock import Clock
from pegbreak.common.errors import Reason
from pegbreak.config import Config, Limits, Rate
from pegbreak.transport import limits
from pegbreak.transport.addresses import client_address
from tests.support.clients import eventually
from tests.support.raw import PATH, RawSocket

THREE = Rate(3, 0.001)
FILES = resource.RLIMIT_NOFILE


def from_address(address):
    return {"headers": {"X-Forwarded-For": address}}


async def reasons(client, command, times, **arguments):
    acks = [await client.ask(command, **arguments) for _ in range(times)]
    return [ack["ok"] or ack["error"]["reason"] for ack in acks]


async def test_a_class_of_forty_behind_one_address_meets_no_limit(site):
    await site.serve()

    async def pair():
        maker, breaker, _ = await site.table(clues="auto")
        for pupil in (maker, breaker):
            assert await reasons(pupil, "room:leave", 3, room="ZZZZZZ") == ["no_such_room"] * 3
        await maker.do("code:set", code=[1, 2, 3, 4])
        for row in range(12):
            for _ in range(4):
                await breaker.do("row:draft", row=row, pegs=[1, None, None, None])
            await breaker.do("row:confirm", row=row, pegs=[1, 1, 1, 1])
        assert await reasons(maker, "room:create", 4) == [True] * 4

    await asyncio.gather(*(pair() for _ in range(20)))


async def test_a_school_behind_one_address_all_play(site):
    """The solver's part is that 600 reviews wait at once, so they are of the smallest board."""
    await site.http.close()
    site.http = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
    site.push_async_callback(site.http.close)
    site.callback(resource.setrlimit, FILES, files := resource.getrlimit(FILES))
    resource.setrlimit(FILES, (max(files[0], 4096), files[1]))
    await site.serve()
    pupils = [await RawSocket.open(site) for _ in range(600)]
    for command in ("room:daily", "room:create"):
        acks = await asyncio.gather(*(pupil.ask(command, {}) for pupil in pupils))
        assert [ack for ack in acks if not ack["ok"]] == []
    game = {"rules": {"pegs": 3, "colors": 2}}
    reviews = await asyncio.gather(*(site.post("/api/review", game) for _ in pupils))
    assert {status for status, _ in reviews} == {200}


async def test_reopening_the_daily_spends_nothing(site):
    await site.serve(limits=Limits(new_rooms=Rate(1, 0.001)))
    assert await reasons(await site.client(), "room:daily", 3) == [True] * 3


@pytest.mark.parametrize(("proxies", "warnings"), [(0, 1), (1, 0)])
async def test_a_proxy_that_is_not_trusted_gets_one_warning(site, caplog, proxies, warnings):
    await site.serve(trusted_proxies=proxies)
    await site.get("/healthz")
    assert "--trusted-proxies" not in caplog.text
    await site.get("/healthz", **from_address("10.0.0.1"))
    await site.client(**from_address("10.0.0.2"))
    assert caplog.text.count("--trusted-proxies") == warnings


async def test_commands_are_limited_for_each_connection(site):
    await site.serve(limits=Limits(commands=THREE))
    hasty, other = await site.client(), await site.client()
    assert await reasons(hasty, "room:create", 4) == [True, True, True, "too_many_commands"]
    assert await other.create()


async def test_new_rooms_and_failed_joins_are_limited_for_each_address(site):
    await site.serve(limits=Limits(new_rooms=THREE, failed_joins=THREE), trusted_proxies=1)
    one, two = [await site.client(**from_address("10.0.0.1")) for _ in range(2)]
    other = await site.client(**from_address("10.0.0.2"))
    assert await reasons(one, "room:create", 3) == [True] * 3
    assert await reasons(two, "room:create", 1) == ["too_many_new_rooms"]
    room_id = await other.create()

    assert await reasons(one, "room:join", 5, room=room_id) == [True] * 5
    assert await reasons(one, "room:join", 2, room="ZZZZZZ") == ["no_such_room"] * 2
    assert (await site.get("/api/rooms/ZZZZZZ", **from_address("10.0.0.1")))[0] == 404
    unknown_here = await other.create()
    assert await reasons(two, "room:join", 1, room=unknown_here) == ["too_many_failed_joins"]
    assert await reasons(one, "room:join", 1, room=room_id) == [True], "a player can still return"
    assert (await site.get(f"/api/rooms/{room_id}", **from_address("10.0.0.1")))[0] == 429
    await one.do("game:resign")


async def test_new_daily_rooms_have_an_allowance_of_their_own_which_spares_regulars(site):
    await site.serve(limits=Limits(new_rooms=Rate(1, 1e-9)))
    regular, first, second = [await site.client() for _ in range(3)]
    await regular.create()
    site.clock.skip(3600)
    opened = [await reasons(each, "room:daily", 1) for each in (first, second, regular)]
    assert opened == [[True], ["too_many_new_rooms"], [True]]


async def test_only_rooms_that_are_not_there_count_as_failed_joins(site):
    await site.serve(limits=Limits(failed_joins=Rate(1, 0.001)))
    guesser = await site.client()
    assert [await guesser.refusal("room:join", room="?") for _ in range(2)] == ["invalid"] * 2
    leaving = await reasons(guesser, "room:leave", 2, room="ZZZZZZ")
    assert leaving == ["no_such_room", "too_many_failed_joins"]


async def test_a_wrong_room_code_costs_one_look_in_the_store(site):
    guesser = await site.client()
    await guesser.do("link:close")
    await site.pass_time(0)
    site.clock.drop_timers()
    site.store.load = AsyncMock(wraps=site.store.load)
    assert await reasons(guesser, "room:join", 1, room="ZZZZZZ") == ["no_such_room"]
    assert site.store.load.call_count == 1


@pytest.mark.parametrize(
    "route", ["GET rooms", "GET rooms/K7QM2X/qr.svg", "POST hint", "POST review"]
)
async def test_every_costly_route_is_limited(site, route):
    url = await site.serve(limits=Limits(requests=Rate(1, 0.001)))
    await site.get("/api/rooms/ZZZZZZ")
    method, path = route.split()
    async with site.http.request(method, f"{url}/api/{path}") as response:
        assert response.status == 429


async def test_requests_are_limited_but_health_checks_are_not(site):
    await site.serve(limits=Limits(requests=THREE))
    assert [(await site.get("/api/rooms/ZZZZZZ"))[0] for _ in range(4)] == [404, 404, 404, 429]
    assert (await site.get("/readyz"))[0] == 200


@pytest.mark.parametrize(
    ("cap", "reason"),
    [("connections_per_address", "too_many_connections"), ("connections", "server_full")],
)
async def test_connections_are_counted_before_they_give_a_token(site, cap, reason):
    await site.serve(limits=Limits(**{cap: 2}))
    player, silent = await site.client(), await RawSocket.open(site, greet=False)
    with pytest.raises(aiohttp.WSServerHandshakeError):
        await RawSocket.open(site)
    assert (await site.get(f"{PATH}polling"))[1]["error"]["reason"] == reason
    assert await player.create()
    await silent.socket.close()

    async def has_room():
        async with site.http.get(f"{site.url}{PATH}polling") as response:
            return response.ok

    await eventually(has_room)


async def test_spectators_and_rooms_have_caps(site):
    await site.serve(limits=Limits(spectators=1, rooms=1, connections_per_seat=1))
    maker, _, spectator = await site.table()
    late, watch = await site.client(), {"room": maker.room["id"], "as": "spectator"}
    assert await reasons(late, "room:join", 1, **watch) == ["too_many_spectators"]
    assert await reasons(spectator, "room:join", 1, **watch) == [True]
    tab = await site.client(token=maker.token)
    assert await reasons(tab, "room:join", 1, room=maker.room["id"]) == ["too_many_connections"]
    assert await reasons(late, "room:create", 1) == ["server_full"]


def test_a_bucket_refills_and_is_then_forgotten():
    now = 100.0
    clock = SimpleNamespace(monotonic=lambda: now)
    bucket = limits.Bucket(Rate(2, 0.5), clock)
    assert [bucket.take() for _ in range(3)] == [True, True, False]
    now += 2
    assert [bucket.take() for _ in range(2)] == [True, False]

    rate = limits.AddressRate(Rate(2, 0.5), Reason.TOO_MANY_COMMANDS, clock)
    for address in range(100):
        rate.take(str(address))
    now += 2
    rate.take("another")
    assert len(rate) == 1


def test_one_busy_address_does_not_keep_the_others_remembered():
    now = 100.0
    clock = SimpleNamespace(monotonic=lambda: now)
    rate = limits.AddressRate(Rate(9, 1), Reason.TOO_MANY_COMMANDS, clock)
    for address in ("busy", "quiet", "busy", "busy"):
        rate.take(address)
    now += 2
    rate.take("busy")
    assert len(rate) == 1


def test_an_address_is_forgotten_with_its_last_connection():
    gate = limits.Gate(Config(), Clock())
    gate.leave(gate.enter(SimpleNamespace(remote="10.0.0.1")))
    assert not gate._connections


@pytest.mark.parametrize(
    ("proxies", "forwarded", "address"),
    [
        (0, "10.0.0.1", "127.0.0.9"),
        (1, "6.6.6.6, 10.0.0.1", "10.0.0.1"),
        (2, "6.6.6.6, 10.0.0.1, 10.9.9.9", "10.0.0.1"),
        (2, "10.0.0.1", "127.0.0.9"),
        (1, "2001:db8::1:2:3:4", "2001:db8::/64"),
        (1, "::ffff:10.0.0.1", "10.0.0.1"),
        (1, "", "127.0.0.9"),
        (1, "10.0.0.1:4711", "10.0.0.1:4711"),
    ],
)
def test_only_what_trusted_proxies_say_of_an_address_is_believed(proxies, forwarded, address):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded})
    request = request.clone(remote="127.0.0.9")
    assert client_address(Config(trusted_proxies=proxies), request) == address
