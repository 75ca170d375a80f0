"""Parties through killed processes, lost saves, odd input and crowds."""

import asyncio
import gc
import time
from itertools import pairwise
from random import Random

import pytest
from redis import Redis as RedisClient

from pegbreak.config import NO_LIMITS
from pegbreak.parties.live import LiveParty
from pegbreak.parties.rules import document
from pegbreak.places.registry import LINGER_SECONDS
from tests.faults.test_fair_time import age_sqlite
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.processes import Server
from tests.support.raw import RawSocket
from tests.transport.test_any_input import CODES, any_argument, commands_of


async def test_a_party_goes_on_through_another_process_after_kill_9(site, tmp_path, redis):
    doomed = await site.run(Server(tmp_path, "--redis-url", redis.url))
    survivor = Venue(site, [await site.serve(redis_url=redis.url)])
    host, ann = await Venue(site, [doomed.url]).party(1)
    bob = await survivor.join(host)
    await start(host, ann, bob)
    await ann.play(MISS)
    await bob.play(CODE)
    await host.counts(finished=1)
    doomed.kill()
    back = await survivor.join(host, ann.token, resume=True)
    assert back.you == ann.you
    await back.play(CODE)
    await bob.reaches("between")


async def test_ten_minutes_after_kill_9_a_round_stands_where_it_stood(site, tmp_path):
    server = await site.run(Server(tmp_path))
    venue = Venue(site, [server.url])
    host, ann = await venue.party(1, clock=1)
    await start(host, ann)
    await ann.play(MISS)
    server.kill()
    age_sqlite(tmp_path)
    venue.urls = [await site.serve()]
    back, host = await venue.join(host, ann.token), await venue.join(host, host.token)
    assert (back.you, back.party["phase"]) == (ann.you, "playing")
    assert 40_000 < back.party["left_ms"] <= 60_000
    await back.play(CODE)
    assert (await host.do("party:players"))["players"][0]["rounds"][0]["time_ms"] < 20_000


async def test_viewers_join_again_when_the_store_has_lost_saves(site, redis):
    venue = Venue(site, [await site.serve(redis_url=redis.url)])
    host, ann = await venue.party(1)
    await start(host, ann)
    with RedisClient.from_url(redis.url) as admin:
        backup = {key: admin.dump(key) for key in admin.keys(f"*{{{host.party['id']}}}")}
        await ann.play(MISS)
        await host.do("party:players")
        for key, dumped in backup.items():
            admin.restore(key, 60_000, dumped, replace=True)
    await (await venue.guest()).do("party:look", party=host.party["id"])
    await eventually(lambda: not ann.socket.connected)
    assert (await venue.join(host, ann.token)).you["board"]["rows"] == []


async def test_a_crowd_gets_standings_at_most_twice_a_second_and_no_player_is_read_twice(
    site, redis, monkeypatch
):
    venue = Venue(site, [await site.serve(redis_url=redis.url) for _ in range(2)])
    host, *players = await venue.party(20)
    await start(host, *players)
    decode, decoded, heard_at = document.decode_player, [], []
    monkeypatch.setattr(document, "decode_player", lambda *a: decoded.append(1) or decode(*a))
    host.socket.on("party:standings", lambda _: heard_at.append(time.monotonic()))
    moves = 0
    for _ in range(2):
        heard = len(heard_at)
        await asyncio.gather(*(player.play(MISS) for player in players[:3]))
        moves += 3
        await eventually(lambda heard=heard: len(heard_at) > heard)
    assert all(later - earlier > 0.3 for earlier, later in pairwise(heard_at))
    assert len(decoded) <= 2 * moves
    assert len(players[-1].heard("party:update")) == 1


async def test_a_party_that_everyone_walked_away_from_is_forgotten(site):
    guests = await Venue(site, [await site.serve()]).party(1)
    await start(*guests)
    party_id = guests[0].party["id"]
    for guest in guests:
        await guest.close()

    def is_gone():
        site.clock.skip(LINGER_SECONDS)
        gc.collect()
        return all(not isinstance(it, LiveParty) or it.id != party_id for it in gc.get_objects())

    await eventually(is_gone)


@pytest.mark.parametrize("role", [0, 1], ids=["host", "player"])
async def test_any_argument_gets_a_typed_answer(site, caplog, role):
    guests = await Venue(site, [await site.serve(limits=NO_LIMITS)]).party(1)
    party_id, random = guests[0].party["id"], Random(role)
    raw = await RawSocket.open(site, token=guests[role].token)
    for name, shape in commands_of("party:", "challenge:"):
        await raw.ask("party:join", {"party": party_id})
        for _ in range(40):
            argument = any_argument(random, shape, party_id)
            if isinstance(argument, dict) and random.random() < 0.7:
                argument |= {"party": party_id, "round": 1}
            ack = await raw.ask(name, argument)
            assert ack["ok"] or ack["error"]["code"] in CODES, (name, argument)
    assert not [record for record in caplog.records if record.exc_info]
