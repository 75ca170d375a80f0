"""One address's burst of heavy work lets other people's through."""

import asyncio
import time

import pytest

from pegbreak import dispatch
from pegbreak.rooms import feature
from pegbreak.transport import pacing
from pegbreak.transport.responses import json_response
from tests.support.clients import eventually
from tests.support.raw import RawSocket

BURST = 30
OTHER = {"headers": {"X-Forwarded-For": "10.0.0.2"}}


async def test_a_burst_of_commands_is_overtaken(site, monkeypatch):
    await site.serve(trusted_proxies=1)
    hog, other = await RawSocket.open(site), await RawSocket.open(site, **OTHER)
    order, parse = [], dispatch.parse_command

    def slowly(name, arguments):
        order.append(name)
        time.sleep(pacing.SLICE_SECONDS)
        return parse(name, arguments)

    monkeypatch.setattr(dispatch, "parse_command", slowly)
    for _ in range(BURST):
        await hog.socket.send_str('42["game:next",{}]')
    while not order:  # noqa: ASYNC110 (a longer sleep could miss the whole burst)
        await asyncio.sleep(0)
    await other.ask("game:start", {})
    await eventually(lambda: len(order) > BURST)
    assert order.index("game:start") < BURST / 2


async def test_a_burst_of_requests_is_spread_over_passes_of_the_loop(site, monkeypatch):
    drawn, per_pass = [], []

    def slowly(*_):
        drawn.append(time.sleep(pacing.SLICE_SECONDS))
        return json_response({})

    monkeypatch.setattr(feature, "qr_code", slowly)
    await site.serve()
    burst = asyncio.gather(*(site.get("/api/rooms/K7QM2X/qr.svg") for _ in range(BURST)))
    while not burst.done():
        before = len(drawn)
        await asyncio.sleep(0)
        per_pass.append(len(drawn) - before)
    assert sum(per_pass) == BURST
    assert max(per_pass) <= 2


async def test_a_burst_of_pairing_is_overtaken(site):
    await site.serve(trusted_proxies=1)
    tabs = [await RawSocket.open(site) for _ in range(BURST)]
    other = await RawSocket.open(site, **OTHER)
    *acks, last = [asyncio.create_task(tab.ask("room:pair", {})) for tab in (*tabs, other)]
    assert (await last)["ok"]
    assert sum(ack.done() for ack in acks) < BURST / 2
    await asyncio.gather(*acks)


@pytest.mark.parametrize(("command", "width"), [("seat:list", 1), ("room:look", 16)])
async def test_an_address_has_only_so_many_reads_under_way(site, command, width):
    await site.serve(trusted_proxies=1)
    tabs = [await RawSocket.open(site) for _ in range(BURST)]
    other = await RawSocket.open(site, **OTHER)
    # A connection's first command also reads who its player is.
    await asyncio.gather(*(tab.ask("link:close", {}) for tab in (*tabs, other)))
    asked, answer = [], asyncio.Event()

    async def load(room_id):
        asked.append(room_id)
        await answer.wait()

    site.store.load = load
    acks = asyncio.gather(
        *(tab.ask(command, {"room": f"ZZZ{n:03}"}) for n, tab in enumerate([*tabs, other]))
    )
    await eventually(lambda: len(asked) > width)
    await site.get("/healthz")
    assert len(asked) == width + 1
    answer.set()
    await acks
    assert sum(key.kind != "clubs" for key in asked) == BURST + 1


async def test_an_addresss_work_begins_in_the_order_in_which_it_came():
    pacer, begun, tasks = pacing.Pacer(), [], []

    async def work(number):
        await pacer.wait("10.0.0.1")
        begun.append(number)
        time.sleep(pacing.SLICE_SECONDS / 20)  # noqa: ASYNC251 (work keeps the loop)

    for number in range(600):
        tasks.append(asyncio.create_task(work(number)))
        if number % 60 == 59:
            await asyncio.sleep(0)
    await asyncio.gather(*tasks)
    assert begun == sorted(begun)
