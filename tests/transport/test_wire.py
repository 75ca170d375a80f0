"""What a client may send, and what it gets for sending anything else."""

import json

import pytest

from tests.support.raw import RawPoll, RawSocket, greeting

pytestmark = pytest.mark.usefixtures("clock", "quiet_log")


@pytest.mark.parametrize("auth", ["", "{}", "[]", '{"token":"short"}', '{"token":7}', "null"])
async def test_a_bad_token_is_refused_with_the_reason(site, auth):
    raw = await RawSocket.open(site, greet=False)
    await raw.socket.send_str(f"40{auth}")
    assert json.loads((await raw.next("44"))[2:])["data"]["reason"] == "bad_token"


@pytest.mark.parametrize(
    "text",
    [
        '["connect",{},{"token":"another token of enough length"}]',
        '["disconnect","because"]',
        '["no:such",{}]',
        '[["room:create"],{}]',
        '["room:create"]',
        '["room:create",{},{}]',
        '["room:create",{"settings":{"rules":{"pegs":NaN}}}]',
        '["room:create",{"settings":{"mode":"\\ud800"}}]',
        '["room:create",{"settings":{"clock":' + "9" * 200 + "}}]",
    ],
    ids=lambda text: text[:50],
)
async def test_every_event_is_answered_and_the_connection_goes_on(site, text):
    raw = await RawSocket.open(site)
    await raw.ask("room:create", {})
    assert (await raw.ask_text(text))["error"]["code"] == "invalid"
    assert (await raw.ask("code:set", {"game": 1, "code": [1, 2, 3, 4]}))["ok"]


@pytest.mark.parametrize(
    "frame",
    [
        "",
        "x",
        "41",
        "9",
        "42{not json",
        "42",
        "42[]",
        "47",
        '42"ab"',
        '42/other,["room:create",{}]',
        "9" + "[" * 5000,
        b"\x00",
        '451-["a",{"_placeholder":true}]',
        "42" + "[" * 5000,
        '42["room:create",{"name":"' + "x" * 17_000 + '"}]',
    ],
    ids=lambda frame: repr(frame[:12]),
)
async def test_a_frame_that_is_not_socket_io_ends_only_that_connection(site, frame):
    bystander, raw = await site.client(), await RawSocket.open(site)
    await (raw.socket.send_bytes if isinstance(frame, bytes) else raw.socket.send_str)(frame)
    assert await raw.is_closed_by_server()
    assert await bystander.create()


@pytest.mark.parametrize("packet", ["4x", '4{"a":1}', "bMg=="])
async def test_a_poll_that_is_not_socket_io_ends_its_connection(site, bare, packet):
    poll = await RawPoll.open(site)
    await poll.post(packet)
    await bare.is_empty()


async def test_a_command_before_the_token_ends_the_connection(site, bare):
    raw = await RawSocket.open(site, greet=False)
    await raw.socket.send_str('421["early"]')
    assert await raw.is_closed_by_server()
    assert not bare.commands


async def test_what_follows_a_bad_frame_is_ignored(site, bare):
    poll = await RawPoll.open(site)
    await poll.post('4x\x1e42["late"]')
    await bare.is_empty()
    assert not bare.commands


async def test_a_token_after_a_farewell_leaves_nothing_behind(site, bare):
    poll = await RawPoll.open(site)
    await poll.post(f"1\x1e{greeting()}")
    await bare.is_empty()


async def test_a_token_is_not_stored(site):
    player = await site.client()
    assert player.token not in str(await site.load(await player.create()))


async def test_a_refused_token_may_be_followed_by_a_good_one(site):
    raw = await RawSocket.open(site, greet=False)
    for packet in ("5", "40{}", greeting()):
        await raw.socket.send_str(packet)
    assert (await raw.ask("room:create", {}))["ok"]


async def test_only_a_command_that_asks_for_an_ack_gets_one(site, bare):
    raw = await RawSocket.open(site)
    await raw.socket.send_str('42["first"]')
    await raw.socket.send_str('427["second"]')
    assert await raw.next("43") == '437["second"]'
    assert bare.commands == ["first", "second"]


async def test_commands_are_handled_in_the_order_sent(site):
    raw = await RawSocket.open(site)
    await raw.socket.send_str('42["room:create",{"settings":{"mode":"solo","rules":{"pegs":6}}}]')
    for open_ in ("true", "false") * 5:
        await raw.socket.send_str(f'42["shield:set",{{"game":1,"open":{open_}}}]')
    updates = [json.loads((await raw.next('42["room:update"'))[2:])[1] for _ in range(10)]
    assert [update["room"]["boards"][0]["shield"] for update in updates] == ["open", "closed"] * 5
