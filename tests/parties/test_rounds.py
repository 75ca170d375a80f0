"""A party from its lobby to its podium."""

import asyncio

from pegbreak.parties.rules.document import encode_player
from pegbreak.parties.rules.state import Player
from tests.support.clients import eventually
from tests.support.parties import CODE, MISS, start


def places(entries):
    return [(entry["name"], entry["points"], entry["rank"]) for entry in entries]


async def test_a_whole_party(venue):
    host, ann, bob = await venue.party(2, rounds=2)
    watcher = await venue.join(host, **{"as": "spectator"})
    lobby = {"kind": "party", "phase": "lobby", "round": 0, "left_ms": None, "code": None}
    assert lobby.items() <= host.party.items()
    assert (host.party["host"], host.you, watcher.you, ann.party["host"]) == (
        True,
        None,
        None,
        False,
    )
    assert (ann.you["name"], ann.you["named"], ann.you["board"]) == ("Player 1", False, None)
    await host.counts(players=2)
    assert [each["number"] for each in host.standings["arrivals"]] == [1, 2]

    await start(host, ann, bob, watcher)
    assert 170_000 < ann.party["left_ms"] <= 180_000
    await ann.play(MISS, MISS, [1, 2, 4, 3], CODE)
    assert ann.you["board"]["rows"][2] == {"pegs": [1, 2, 4, 3], "exact": 2, "misplaced": 2}
    assert (ann.you["points"], ann.you["rank"], ann.party["code"]) == (9, None, None)
    await bob.play(MISS)
    await watcher.counts(finished=1, solved=[0, 0, 0, 1] + [0] * 8, playing=[0, 1] + [0] * 10)
    assert [each["rows"] for each in watcher.standings["top"]] == [4, None]
    assert "arrivals" not in watcher.standings

    await host.do("party:end", round=1)
    for guest in (ann, bob, watcher):
        await guest.reaches("between")
        assert (guest.party["code"], guest.standings["finished"]) == (CODE, 2)
    assert (ann.you["rank"], bob.you["rank"]) == (1, 2)
    assert (bob.you["board"]["phase"], bob.you["board"]["ending"]) == ("failed", "out_of_time")

    late = await venue.join(host, name="Cy")
    await start(host, ann, bob, late)
    await bob.play(CODE)
    await ann.do("game:resign")
    await late.play(*[MISS] * 12)
    await watcher.reaches("over")
    players = (await host.do("party:players"))["players"]
    expected = [("Player 2", 12, 1), ("Player 1", 9, 2), ("Cy", 0, 3)]
    assert places(players) == places(watcher.standings["top"]) == expected
    assert [[r and (r["rows"], r["ending"]) for r in each["rounds"]] for each in players] == [
        [(1, "out_of_time"), (1, "solved")],
        [(4, "solved"), (0, "resigned")],
        [None, (12, "out_of_rows")],
    ]


async def test_repeats_are_harmless_and_refusals_come_in_order(venue):
    host, ann, bob = await venue.party(2, rounds=2)
    assert await ann.refusal("row:confirm", game=1, row=0, pegs=MISS) == "stale"
    assert await ann.refusal("party:start", round=2, code=[1]) == "invalid"
    assert await host.refusal("party:start", round=2) == "stale"
    assert await host.refusal("party:end", round=1) == "stale"
    for command in ("start", "end", "lock", "remove", "players", "again"):
        asked = {"round": 2, "locked": True, "player": bob.you["player"]}
        assert await ann.refusal(f"party:{command}", **asked) == "forbidden"
        assert await (await venue.guest()).refusal(f"party:{command}", **asked) == "forbidden"
    await start(host, ann, bob)
    await host.do("party:start", round=1, code=CODE)
    assert await host.refusal("party:start", round=1, code=MISS) == "stale"
    assert await host.refusal("party:start", round=2) == "stale"
    assert await host.refusal("row:confirm", game=9, row=0, pegs=[1]) == "invalid"
    assert await host.refusal("row:confirm", game=9, row=0, pegs=MISS) == "forbidden"
    assert await ann.refusal("row:confirm", game=2, row=0, pegs=MISS) == "stale"
    assert await ann.refusal("shield:set", open=True) == "forbidden"

    other_tab = await venue.join(host, ann.token)
    await asyncio.gather(*(tab.do("row:confirm", row=0, pegs=MISS) for tab in (ann, other_tab) * 2))
    assert await ann.refusal("row:confirm", row=0, pegs=CODE) == "stale"
    for _ in range(2):
        await bob.do("game:resign")
    for _ in range(2):
        await host.do("party:end", round=1)
    await ann.do("row:confirm", row=0, pegs=MISS)
    assert await ann.refusal("row:confirm", row=1, pegs=CODE) == "stale"
    await other_tab.reaches("between")
    assert (host.party["version"], len(other_tab.you["board"]["rows"])) == (3, 1)


async def test_a_row_that_races_the_end_counts_if_and_only_if_it_was_acknowledged(venue):
    host, *players = await venue.party(8, rounds=6)
    points = dict.fromkeys((player.you["player"] for player in players), 0)
    for number in range(1, 7):
        await start(host, *players)
        calls = [player.ask("row:confirm", row=0, pegs=CODE) for player in players]
        calls.insert(number, host.do("party:end", round=number))
        acks = await asyncio.gather(*calls)
        del acks[number]
        for player, ack in zip(players, acks, strict=True):
            assert ack["ok"] or ack["error"]["code"] == "stale"
            points[player.you["player"]] += 12 * ack["ok"]
        await eventually(lambda: host.party["phase"] != "playing")
        at_the_end = host.heard("party:update")[-1]["party"]["standings"]["top"]
        assert {each["player"]: each["points"] for each in at_the_end} == points


async def test_a_row_that_races_the_end_on_its_way_to_the_store_is_stale(venue, site, monkeypatch):
    host, ann = await venue.party(1)
    await start(host, ann)
    groups = type(site.store.groups)
    save = groups.save_member

    async def save_too_late(*arguments):
        await host.do("party:end", round=1)
        return await save(*arguments)

    monkeypatch.setattr(groups, "save_member", save_too_late)
    assert await ann.refusal("row:confirm", row=0, pegs=CODE) == "stale"
    assert (await host.do("party:players"))["players"][0]["points"] == 0


async def test_a_newcomer_who_races_the_last_board_keeps_the_round_open(venue, site, monkeypatch):
    host, ann = await venue.party(1)
    await start(host, ann)
    groups = type(site.store.groups)
    save, newcomer = groups.save_head, encode_player(Player("Late"))

    async def save_after_a_join(self, group, expected, *rest):
        await self.save_member(group, expected, "late", None, newcomer, 9)
        return await save(self, group, expected, *rest)

    monkeypatch.setattr(groups, "save_head", save_after_a_join)
    await ann.play(CODE)
    await host.counts(players=2, finished=1)
    assert (await host.do("party:look", party=host.party["id"]))["party"]["phase"] == "playing"


async def test_the_clock_ends_a_round(venue, site):
    host, ann = await venue.party(1, clock=1)
    await host.do("party:start", round=1)
    await site.pass_time(60)
    await ann.reaches("between")
    (player,) = (await host.do("party:players"))["players"]
    assert player["rounds"] == [{"rows": 0, "ending": "out_of_time", "time_ms": 60_000, "slips": 0}]


async def test_nobody_hears_the_code_or_anothers_pegs_while_the_round_is_open(venue):
    host, ann, bob = await venue.party(2)
    watcher = await venue.join(host, **{"as": "spectator"})
    await start(host, ann, bob, watcher)
    await ann.play(MISS, CODE)
    for guest in (host, bob, watcher):
        await guest.counts(finished=1)
        look = await guest.do("party:look", party=host.party["id"])
        heard = str([guest.pushes, look, await guest.ask("party:players")])
        assert not any(str(secret) in heard for secret in (CODE, MISS, ann.token))
    assert "pegs': [" not in str(await ann.do("party:look", party=host.party["id"]))


async def test_a_host_cannot_try_codes_against_a_drawn_one(venue):
    (host,) = await venue.party(0, rules={"pegs": 3, "colors": 2})
    await start(host, code=None)
    for number in range(8):
        code = [1 + (number >> bit & 1) for bit in range(3)]
        assert await host.refusal("party:start", round=1, code=code) == "stale"


async def test_may_names_what_each_can_do_and_sequence_orders_the_pushes(venue):
    (host,) = await venue.party(0, rounds=1)
    assert set(host.party["may"]) == {"party:configure", "party:start", "party:lock"}
    assert host.party["sequence"] == 1
    ann, watcher = await venue.join(host), await venue.join(host, **{"as": "spectator"})
    await host.counts(players=1)
    await eventually(lambda: "party:remove" in host.party["may"])
    assert ann.party["may"] == []

    await start(host, ann, watcher)
    assert set(host.party["may"]) == {"party:end", "party:lock", "party:rename", "party:remove"}
    assert (ann.party["may"], watcher.party["may"]) == (["row:confirm", "game:resign"], [])
    await ann.play(MISS, CODE)
    for guest in host, ann:
        await guest.reaches("over")
    assert (ann.party["may"], "party:again" in host.party["may"]) == ([], True)
    numbers = [update["party"]["sequence"] for update in ann.heard("party:update")]
    assert numbers == sorted(set(numbers))
    assert len(numbers) == 4
