"""Several devices as one player: their seats, removing one, recovering and being forgotten."""

import asyncio
import json
from pathlib import Path
from random import Random
from unittest.mock import AsyncMock

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.common.secrets import fingerprint
from pegbreak.config import NO_LIMITS, Limits, Rate
from pegbreak.core.due import LEASE_MS
from pegbreak.core.person import MOST_DEVICES
from pegbreak.store.keys import Key
from tests.support.clients import eventually
from tests.support.clubs import found
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.players import changes, game, ids, link, new_code, recorded

DAY = 24 * 60 * 60


async def reason(client, command, **arguments):
    return (await client.ask(command, **arguments)).get("error", {}).get("reason")


async def listed(client):
    return (await client.do("player:devices"))["devices"]


async def id_of(client):
    return next(it["device"] for it in await listed(client) if it["this"])


async def rooms_of(client):
    return {seat["room"] for seat in (await client.do("seat:list"))["seats"]}


@pytest.mark.parametrize("serve", ["sqlite", "redis", "cluster"], indirect=True)
async def test_each_device_has_the_seats_and_games_of_both(site, devices):
    laptop, phone, _ = devices
    rooms = [await device.create(mode="solo") for device in (laptop, phone)]
    await laptop.do("history:add", games=[game("a"), game("both"), game("deleted")])
    await phone.do("history:add", games=[game("b"), game("both")])
    await phone.do("history:delete", ids=["deleted"])
    await link(laptop, phone)
    for device, room in (laptop, rooms[1]), (phone, rooms[0]):
        assert await rooms_of(device) == set(rooms)
        assert (await device.do("room:look", room=room))["seat"] == 0
        await device.enter("room:join", room=room, resume=True)
        await device.do("game:resign")
    assert await recorded(laptop, 5) == await recorded(phone, 5)

    async def is_one_log():
        logs = [await site.store.logs.read(fingerprint(it.token), 0) for it in (laptop, phone)]
        return sum(bool(log.entries) for log in logs) == 1

    await eventually(is_one_log)
    await laptop.do("room:leave", room=rooms[1])
    assert await rooms_of(phone) == {rooms[0]}


async def test_two_who_sit_in_one_room_keep_their_own_seats_and_a_third_takes_none(site):
    first, second, third = await site.table(mode="race")
    room = first.room["id"]
    await first.do("player:recovery")
    site.clock.skip(1)
    await link(first, second)
    await link(first, third)
    for device in first, second, third:
        await device.join(room)
    assert [first.seat, second.seat, third.seat] == [0, 1, 0]
    assert sum(map(bool, third.room["seats"])) == 2


async def test_a_linked_device_hosts_and_plays_a_party_as_the_same_person(site, serve):
    venue = Venue(site, await serve())
    host, player = await venue.party(1)
    remote, phone = await venue.guest(), await venue.guest()
    for new, old in (remote, host), (phone, player):
        await new.do("player:recovery")
        await link(new, old)
        await new.go("party:join", party=host.party["id"])
    await start(remote, phone, player)
    await phone.play(MISS)
    await eventually(lambda: player.you["board"]["rows"])
    assert len((await remote.do("party:players"))["players"]) == 1
    await remote.do("party:remove", player="p1")
    assert await phone.reason("party:join", party=host.party["id"]) == (
        "forbidden",
        "removed_from_party",
    )


async def test_linking_gives_no_second_try_at_the_daily_code(devices):
    laptop, phone, tablet = devices
    await laptop.enter("room:daily")
    played = await phone.enter("room:daily")
    await phone.do("game:resign")
    await link(laptop, phone)
    await link(tablet, phone)
    assert [await device.enter("room:daily") for device in devices] == [played] * 3


async def test_a_removed_device_is_nobody_and_its_seats_stay_the_players(site, devices):
    lost, laptop, _ = devices
    room = await lost.create(clues="auto")
    await link(lost, laptop)
    await changes(lost)
    removed = await id_of(lost)
    for _ in "ab":
        await laptop.do("player:unlink", device=removed)
    await eventually(lambda: lost.heard("player:removed"))
    assert await reason(laptop, "player:unlink", device="unknown") == "no_such_device"
    assert [it["this"] for it in await listed(laptop)] == [True]

    await laptop.join(room)
    await laptop.do("code:set", code=CODE)
    await laptop.do("history:add", games=[game("private")])
    for client in lost, await site.client(token=lost.token):
        for command in "history:list", "game:resign", "seat:list", "player:recovery":
            assert await reason(client, command) == "device_removed"
        assert client.pushes[-1] == ("player:removed", {})
    assert (laptop.seat, lost.board["code"]) == (0, None)


async def test_a_device_that_is_removed_halfway_through_a_link_gives_nothing_away(devices):
    laptop, stolen, thief = devices
    await link(laptop, stolen)
    await laptop.do("history:add", games=[game("private")])
    await stolen.do("link:open", code=(code := new_code()))
    await thief.do("link:join", code=code)
    await stolen.do("link:confirm")
    await laptop.do("player:unlink", device=await id_of(stolen))
    assert await reason(thief, "link:confirm") == "device_removed"
    assert await ids(thief) == []


async def test_a_recovery_code_brings_everything_back_until_it_is_replaced(site, tmp_path):
    url = await site.serve(limits=Limits(failed_joins=Rate(4, 0.001)))
    old, new, guesser = [await site.client(url) for _ in "abc"]
    room = await old.create()
    await old.do("history:add", games=[game("old")])
    await new.do("history:add", games=[game("new")])
    replaced, code = [(await old.do("player:recovery"))["code"] for _ in "ab"]
    await old.do("player:unlink", device=await id_of(old))
    for typed in f" {code.lower().replace('-', ' ')}\n", code:
        await new.do("player:recover", code=typed)
    assert (await ids(new), await rooms_of(new)) == (["new", "old"], {room})
    assert (await new.do("player:devices"))["recovery"]

    tries = replaced, "", code[:-1], "2" * 21, code
    assert [await reason(guesser, "player:recover", code=each) for each in tries] == [
        *["wrong_recovery_code"] * 4,
        "too_many_failed_joins",
    ]
    stored = b"".join(file.read_bytes() for file in tmp_path.glob("rooms.*"))
    assert code.encode() not in stored
    assert code.replace("-", "").encode() not in stored


async def test_a_link_is_refused_past_the_limit_and_a_recovery_makes_room(site):
    first = await site.client(await site.serve(limits=NO_LIMITS))
    code = (await first.do("player:recovery"))["code"]
    site.clock.skip(1)
    for _ in range(MOST_DEVICES - 1):
        await (last := await site.client()).do("player:recover", code=code)
    extra = await site.client()
    await last.do("link:open", code=(link_code := new_code()))
    await extra.do("link:join", code=link_code)
    assert await reason(extra, "link:confirm") == "too_many_devices"
    await extra.do("player:recover", code=code)
    assert len(await listed(extra)) == MOST_DEVICES
    assert await reason(first, "seat:list") == "device_removed"


@pytest.mark.parametrize("seed", range(3))
async def test_links_that_race_each_other_and_uploads_lose_nothing(site, serve, seed):
    random, urls = Random(seed), await serve(limits=NO_LIMITS)
    clients = [await site.client(urls[n % 2]) for n in range(6)]
    codes = [(await client.do("player:recovery"))["code"] for client in clients[:4]]
    steps = [
        ("player:recover", client, {"code": codes[(n + 1) % 4]}) for n, client in enumerate(clients)
    ]
    steps += [
        ("history:add", random.choice(clients), {"games": [game(f"{n:02}")]}) for n in range(40)
    ]
    random.shuffle(steps)
    await asyncio.gather(*(client.do(command, **arguments) for command, client, arguments in steps))
    for client in clients:
        assert len(await listed(client)) == 6
        assert await ids(client) == [f"{n:02}" for n in range(40)]


@pytest.mark.parametrize("saves", range(1, 8))
async def test_a_link_that_is_cut_short_at_any_save_is_whole_or_not_made(site, monkeypatch, saves):
    old, new = await site.client(), await site.client()
    await new.do("history:add", games=[game("new")])
    code, left = (await old.do("player:recovery"))["code"], iter(range(saves, -99, -1))

    def failing(save):
        async def save_or_fail(key, *rest):
            if key != Key("server", "logbook") and next(left) <= 0:
                raise StoreError
            return await save(key, *rest)

        return save_or_fail

    with monkeypatch.context() as patch:
        patch.setattr(site.store, "save", failing(site.store.save))
        patch.setattr(site.store.logs, "append", failing(site.store.logs.append))
        await new.ask("player:recover", code=code)
    await site.pass_time(LEASE_MS / 1000 + 11)
    await eventually(lambda: none_due(site))
    is_linked = len(await listed(old)) == 2
    assert is_linked == (len(await listed(new)) == 2) == (saves > 1)
    assert (await ids(old), await ids(new)) == (["new"] * is_linked, ["new"])


async def none_due(site):
    return not [job async for job in site.store.jobs.everything() if job.id.place != "daily"]


async def test_a_player_who_keeps_coming_keeps_every_device_and_their_recovery_code(site):
    laptop, drawer = await site.client(), await site.client()
    code = (await laptop.do("player:recovery"))["code"]
    await link(laptop, drawer)
    keys = (
        Key("person", fingerprint(drawer.token)),
        Key("recovery", fingerprint(code.replace("-", ""))),
    )
    before = [await site.store.load(key) for key in keys]
    site.clock.skip(31 * DAY)
    ours, theirs = await listed(await site.client(token=laptop.token))
    assert ours["last_seen"] - theirs["last_seen"] >= 31 * DAY * 1000
    assert all(before)
    assert not set(before) & {await site.store.load(key) for key in keys}
    await (await site.client()).do("player:recover", code=code)
    assert len(await listed(await site.client(token=drawer.token))) == 3


async def test_a_device_whose_player_the_store_has_lost_goes_on_alone(site):
    laptop, phone = await site.client(), await site.client()
    await laptop.do("player:recovery")
    await link(laptop, phone)
    key = Key("person", fingerprint(laptop.token))
    await site.store.delete(key, await site.store.load(key))
    phone = await site.client(token=phone.token)
    await phone.do("player:recovery")
    assert len(await listed(phone)) == 1


async def test_forgetting_takes_the_history_the_code_and_the_name_everywhere(site, serve):
    venue = Venue(site, urls := await serve())
    laptop, phone, bo, new = [await site.client(url) for url in urls * 2]
    left = await bo.create("Bo")
    await phone.join(left, name="Secret")
    await phone.do("room:leave", room=left)
    await bo.join(held := await laptop.create("Secret"), name="Bo")
    await bo.do("game:resign")
    guest = await venue.guest(phone.token)
    challenge = (await guest.go("challenge:create", name="Secret", code=CODE, rows=[CODE]))["id"]
    await link(laptop, phone)
    code = (await laptop.do("player:recovery"))["code"]
    await recorded(laptop, 2)
    cursor = (await changes(phone))["next"]

    await laptop.do("player:forget")
    await eventually(lambda: phone.heard("player:update"))
    page = await changes(phone, cursor)
    assert (page["games"], page["reset"], page["forgotten"] > 0) == ([], True, True)
    assert await reason(new, "player:recover", code=code) == "wrong_recovery_code"
    for room in left, held:
        assert b"Bo" in await site.load(room)
        assert b"Secret" not in await site.load(room)
    assert b"Secret" not in repr(await site.store.groups.changes(challenge, 0)).encode()
    await link(phone, new)
    assert "forgotten" not in await changes(new)


async def test_forgetting_finds_the_places_that_were_left_with_no_game_to_show(site):
    venue = Venue(site, [await site.serve()])
    host, ann = await venue.guest(), await site.client()
    party = (await host.go("party:create"))["id"]
    guest = await venue.guest(ann.token)
    await guest.go("party:join", party=party, name="Secret")
    await guest.do("party:leave", party=party)
    assert (await ann.do("seat:list"))["parties"] == []
    await ann.do("player:forget")
    assert b"Secret" not in repr(await site.store.groups.changes(party, 0)).encode()


async def test_forgetting_finds_the_room_of_a_game_that_was_deleted(site):
    ann, bo = await site.client(), await site.client()
    await ann.join(room := await bo.create("Bo"), name="Secret")
    await ann.do("room:leave", room=room)
    await ann.do("history:delete", ids=[each["id"] for each in await recorded(ann)])
    await ann.do("player:forget")
    assert b"Secret" not in await site.load(room)


async def test_a_game_that_is_recorded_late_does_not_outlive_being_forgotten(site, monkeypatch):
    ann = await site.client()
    await ann.create(mode="solo")
    with monkeypatch.context() as patch:
        patch.setattr(site.store.logs, "append", failing := AsyncMock(side_effect=StoreError))
        await ann.do("game:resign")
        await eventually(lambda: failing.called)
    site.clock.skip(1)
    await ann.do("player:forget")
    await site.pass_time(LEASE_MS / 1000 + 11)
    await eventually(lambda: none_due(site))
    assert await ids(ann) == []


async def test_a_wish_to_be_forgotten_that_was_not_saved_erases_nothing(site, monkeypatch):
    _, ann = await found(site, [await site.serve()], "Ann")
    await ann.do("history:add", games=[game("kept")])
    with monkeypatch.context() as patch:
        patch.setattr(site.store, "update", AsyncMock(side_effect=StoreError))
        assert await reason(ann, "player:forget") == "store_unavailable"
    await site.pass_time(LEASE_MS / 1000 + 11)
    await eventually(lambda: none_due(site))
    assert (await ids(ann), len((await ann.do("seat:list"))["clubs"])) == (["kept"], 1)


async def test_stored_people_are_understood(site):
    saved = json.loads((Path(__file__).parents[1] / "fixtures" / "people-1.json").read_text())
    await site.serve()
    for name, document in saved["documents"].items():
        await site.save(name, None, json.dumps(document).encode())
    kept, removed = [await site.client(token=token) for token in saved["tokens"][1:]]
    assert [it["label"] for it in await listed(kept)] == ["Laptop", "Phone"]
    assert await reason(removed, "seat:list") == "device_removed"
    await (await site.client()).do("player:recover", code=saved["recovery"])


async def test_forgetting_takes_only_ones_own_name_whatever_was_uploaded_or_moved(site):
    ann, bo, cy = [await site.client() for _ in "abc"]
    room = await ann.create("Ann", mode="race")
    for racer, name in (bo, "Bo"), (cy, "Cy"):
        await racer.join(room, name=name)
    await ann.do("game:start")
    for racer in ann, bo, cy:
        await racer.do("game:resign")
    await bo.do("room:leave", room=room)
    await ann.do("room:configure", settings={"mode": "duel"})
    for racer in ann, cy:
        await racer.do("game:next")
    await eventually(lambda: cy.seat == 1)
    await cy.do("history:add", games=[game(f"{room}/1/0/breaker~1")])
    await cy.do("player:forget")
    [result] = (await ann.do("room:look", room=room))["room"]["results"]
    assert [who.get("name") for who in result["players"]] == ["Ann", "Bo", None]
