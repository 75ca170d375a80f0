"""What devices put into a history, and read from it."""

import json
from pathlib import Path
from random import Random

import pytest
from msgspec import convert
from msgspec.json import encode

from pegbreak.board.entry import Entry
from pegbreak.common.secrets import fingerprint
from pegbreak.config import NO_LIMITS, Limits, Rate
from pegbreak.core import log_entries
from pegbreak.core.histories import MOST_GAMES, TTL
from pegbreak.store.base import LogEntry
from tests.support.clients import eventually
from tests.support.players import RULES, changes, game, ids, link, recorded
from tests.support.raw import RawSocket

FIXTURES = Path(__file__).parents[1] / "fixtures"


async def reason(client, command, **arguments):
    return (await client.ask(command, **arguments))["error"]["reason"]


async def test_a_cursor_gives_only_what_changed_and_a_deleted_game_stays_deleted(devices):
    ann, stranger, _ = devices
    first, second = game("a", hinted=True), game("b", kind="shared", player="Añ", opponent="")
    await ann.do("history:add", games=[first, second])
    start = await changes(ann)
    assert (start["games"], start["deleted"], start["more"]) == ([first, second], [], False)

    await ann.do("history:delete", ids=["b", "never seen"])
    await ann.do("history:add", games=[game("a", at=5), second, game("never seen"), game("c")])
    later = await changes(ann, start["next"])
    assert (later["games"], later["deleted"]) == ([game("c")], ["b", "never seen"])
    assert await changes(ann, later["next"]) == later | {"games": [], "deleted": []}
    assert (await changes(ann))["games"] == [first, game("c")]
    assert "reset" not in later
    assert await ids(stranger) == []


async def test_the_latest_value_wins_and_a_tie_changes_nothing(devices):
    ann = devices[0]
    for at, value in (5, "dark"), (4, "light"), (5, "light"):
        await ann.do("history:set", values=[{"name": "theme", "at": at, "value": value}])
    start = await changes(ann)
    assert start["values"] == [{"name": "theme", "at": 5, "value": "dark"}]
    await ann.do(
        "history:set", values=[newer := {"name": "theme", "at": 6, "value": {"a": [None]}}]
    )
    assert (await changes(ann, start["next"]))["values"] == [newer]


async def test_the_games_of_a_released_file_come_back_as_they_were_sent(site):
    ann, games = await site.client(), json.loads((FIXTURES / "records-file-2.json").read_text())
    await ann.do("history:add", games=games["games"])
    assert (await changes(ann))["games"] == games["games"]


@pytest.mark.parametrize(
    "fields",
    [
        {"guesses": ["1122"]},
        {"guesses": ["1234", "1234"]},
        {"guesses": ["1127", "1234"]},
        {"guesses": ["112\n", "1234"]},
        {"guesses": ["1122"] * 4 + ["1234"], "rules": RULES | {"rows": 4}},
        {"code": "1134", "guesses": ["1134"], "rules": RULES | {"repeats": False}},
        {"code": None, "ending": "resigned"},
        {"day": "2026-02-30"},
        {"opponent": "\ud800"},
        {"id": "\ud800"},
        {"id": ""},
        {"at": -1},
    ],
    ids=ascii,
)
async def test_one_impossible_game_refuses_the_whole_command(site, fields):
    await site.serve()
    raw = await RawSocket.open(site)
    ack = await raw.ask("history:add", {"games": [game("good"), game("bad") | fields]})
    assert ack["error"]["code"] == "invalid"
    assert (await raw.ask("history:list", {}))["games"] == []


async def test_it_keeps_the_latest_by_when_they_were_played(site):
    ann = await site.client(await site.serve(limits=NO_LIMITS))
    times = list(range(MOST_GAMES + 120))
    Random(1).shuffle(times)
    games = [log_entries.of_game(convert(game(f"{at:05}", at), Entry)) for at in times[60:]]
    await site.store.logs.append(fingerprint(ann.token), games, 2 * MOST_GAMES, TTL)
    await ann.do("history:add", games=[game(f"{at:05}", at) for at in times[:60]])
    assert await ids(ann) == [f"{at:05}" for at in range(120, MOST_GAMES + 120)]


async def test_listing_a_history_is_a_use_that_keeps_it(site):
    client, logs = await site.client(), site.store.logs
    await logs.append(fingerprint(client.token), [log_entries.of_deletion("old")], 1, 60)
    await changes(client)
    assert [ttl >= TTL async for _, ttl in logs.everything()] == [True]


async def test_a_device_is_told_to_start_again_when_the_log_is_not_the_one_it_read(site, devices):
    ann, other, _ = devices
    await other.do("history:add", games=[game("theirs")])
    await ann.do("history:add", games=[game("a"), game("b")])
    cursor = (await changes(ann))["next"]
    await site.store.logs.delete(fingerprint(ann.token))
    await ann.do("history:add", games=[game("a"), game("c"), game("d")])
    again = await changes(ann, cursor)
    assert (again["reset"], len(again["games"])) == (True, 3)

    await other.do("player:recovery")
    await link(other, ann)
    joined = await changes(ann, again["next"])
    assert (joined["reset"], len(joined["games"])) == (True, 4)
    assert await reason(ann, "history:list", after="nonsense") == "malformed"


async def test_a_change_on_one_device_is_announced_on_the_other(devices):
    laptop, phone, stranger = devices
    await link(laptop, phone)
    cursors = [(await changes(each))["next"] for each in devices]

    async def phone_hears():
        phone.pushes.clear()
        await laptop.do("history:add", games=[game(f"{len(laptop.pushes)}")])
        await phone.do("player:devices")
        return phone.heard("history:update")

    await eventually(phone_hears)
    assert (await changes(phone, cursors[1]))["games"]
    await laptop.create()
    await eventually(lambda: phone.heard("seat:update"))
    assert not stranger.heard("seat:update")


async def test_past_its_allowance_an_address_still_plays_deletes_and_lets_others_upload(site):
    url = await site.serve(limits=Limits(uploads=Rate(100, 0.0001)))
    greedy, neighbour = await site.client(url), await site.client(url)
    for batch in range(3):
        await greedy.do("history:add", games=[game(f"{batch}-{n}") for n in range(50)])
    assert await reason(greedy, "history:add", games=[game("more")]) == "too_many_uploads"
    await greedy.do("history:delete", ids=["0-0"])
    await greedy.create(mode="solo")
    await greedy.do("game:resign")
    await recorded(greedy, 150)
    for at in range(100):
        await neighbour.do("history:set", values=[{"name": "save", "at": at, "value": "x" * 5000}])


async def test_in_a_full_store_histories_wait_and_play_goes_on(site, caplog):
    ann = await site.client(await site.serve(limits=Limits(history_bytes=1)))
    assert await reason(ann, "history:add", games=[game("a")]) == "history_full"
    await ann.create(mode="solo")
    await ann.do("game:resign")
    await eventually(lambda: "history_bytes" in caplog.text)
    page = await changes(ann)
    assert (page["full"], page["games"]) == (True, [])

    site.servers[0].histories._most_bytes = 10**9
    await site.pass_time(11 * 60)
    assert (await recorded(ann))[0]["ending"] == "resigned"
    assert "full" not in await changes(ann)


def test_stored_entries_are_understood_and_a_damaged_one_fails_alone():
    saved = json.loads((FIXTURES / "history-log-1.json").read_text())
    entries = [LogEntry(name, bytes.fromhex(data), *rest) for name, data, *rest in saved["log"]]
    contents = log_entries.unpack([LogEntry("#damaged", b"\x93\x01", 0, 1), *entries])
    assert json.loads(encode(contents._asdict())) == saved["contents"]
    assert [log_entries.of_game(each) for each in contents.games] == entries[:2]
    assert set(saved["contents"]["games"][1]) == set(Entry.__struct_fields__)
