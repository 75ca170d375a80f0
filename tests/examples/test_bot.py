"""The example bot, run as its reader would run it."""

import asyncio
import signal
import sys
from pathlib import Path

import pytest

from tests.support.clients import PATIENCE, eventually
from tests.support.processes import Server

BOT = Path(__file__).parents[2] / "examples/bot.py"
CODE = [1, 2, 3, 4]
SMALL = {"pegs": 3, "colors": 3}


def heed_ctrl_c():
    """A shell starts its background jobs with SIGINT ignored, and their children inherit that."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
async def run_bot(site):
    async def stop(bot):
        if bot.returncode is None:
            bot.kill()
        await bot.wait()

    async def start(*arguments):
        bot = await asyncio.create_subprocess_exec(
            sys.executable, BOT, *arguments, stdout=asyncio.subprocess.PIPE, preexec_fn=heed_ctrl_c
        )
        site.push_async_callback(stop, bot)
        return bot

    return start


async def test_it_makes_a_room_plays_both_roles_and_outlasts_a_restart(site, run_bot, tmp_path):
    server = await site.run(Server(tmp_path))
    bot = await run_bot(server.url)
    link = (await asyncio.wait_for(bot.stdout.readline(), PATIENCE)).decode().strip()
    rival = await site.client(server.url)
    await rival.join(link)
    await eventually(lambda: rival.board["code_set"])

    await asyncio.to_thread(server.kill)
    await asyncio.to_thread(server.start)
    rival = await site.client(server.url, rival.token)
    await rival.join(link)
    await rival.do("row:confirm", row=0, pegs=CODE)
    await eventually(lambda: "clues_placed" in rival.events or rival.room["phase"] == "over")
    await rival.ask("game:resign")  # Stale if that guess happened to win.
    await rival.do("game:next")

    await eventually(lambda: rival.room["game"] == 2)
    await rival.do("code:set", code=CODE)
    await eventually(lambda: rival.board["rows"])

    bot.send_signal(signal.SIGINT)
    assert await asyncio.wait_for(bot.wait(), PATIENCE) == 0
    await eventually(lambda: rival.room["seats"][0] is None)


async def test_it_joins_a_duel_and_cracks_the_code(site, run_bot):
    rival = await site.client()
    rules = {"pegs": 3, "colors": 3, "gap": True, "repeats": False}
    rules |= {"distinct": True, "strict": True}
    bot = await run_bot(site.url, await rival.create(mode="duel", rules=rules))
    await rival.do("code:set", code=[3, 0, 1])
    await eventually(lambda: rival.room["boards"][1]["phase"] == "solved")

    await rival.do("game:resign")
    await rival.do("seat:free", seat=1)
    assert await asyncio.wait_for(bot.wait(), PATIENCE) == 0


async def results(host):
    return (await host.do("party:players"))["players"]


async def test_it_plays_every_round_of_a_party_and_outlasts_a_restart(site, run_bot, tmp_path):
    async def solved(round_number):
        (player,) = await results(host)
        return (player["rounds"][round_number - 1] or {}).get("ending") == "solved"

    server = await site.run(Server(tmp_path))
    host = await site.client(server.url)
    party = (await host.do("party:create", settings={"rounds": 2, "rules": SMALL}))["party"]["id"]
    bot = await run_bot(server.url, f"{server.url}/r/{party}")
    await eventually(lambda: results(host))
    await host.do("party:start", round=1)
    await eventually(lambda: any(u["party"]["code"] for u in host.heard("party:update")))
    assert await solved(1)

    await asyncio.to_thread(server.kill)
    await asyncio.to_thread(server.start)
    host = await site.client(server.url, host.token)
    await host.do("party:join", party=party)
    await host.do("party:start", round=2)
    assert await asyncio.wait_for(bot.wait(), PATIENCE) == 0
    assert await solved(2)


async def test_it_takes_a_challenge_and_stops(site, run_bot):
    maker = await site.client()
    challenge = await maker.do("challenge:create", rules=SMALL, code=[3, 1, 1])
    bot = await run_bot(site.url, challenge["party"]["id"])
    assert await asyncio.wait_for(bot.wait(), PATIENCE) == 0
    (player,) = await results(maker)
    assert (player["name"], player["rounds"][0]["ending"]) == ("Example bot", "solved")


async def test_it_stops_when_the_host_removes_it(site, run_bot):
    host = await site.client()
    bot = await run_bot(site.url, (await host.do("party:create"))["party"]["id"])
    (player,) = await eventually(lambda: results(host))
    await host.do("party:remove", player=player["player"])
    assert await asyncio.wait_for(bot.wait(), PATIENCE) == 0
