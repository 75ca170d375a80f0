"""What lasts for a year: the bytes of a history, and the cost of a large club."""

import asyncio
import secrets
import tempfile
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

import msgspec
from msgspec.structs import replace

from bench.load.servers import cpu_seconds
from bench.load.sockets import Socket
from bench.load.systems import Site, running_site
from pegbreak.board.entry import Entry, digits
from pegbreak.board.rules import Rules, draw_code
from pegbreak.clubs.rules import document
from pegbreak.clubs.rules.results import DailyResult
from pegbreak.clubs.rules.scores import Scores
from pegbreak.common.clock import Clock
from pegbreak.common.room_id import draw_room_id
from pegbreak.core import log_entries
from pegbreak.core.histories import MOST_GAMES, TTL
from pegbreak.store.base import LogEntry, Store
from pegbreak.store.redis.store import RedisStore
from pegbreak.store.sqlite.store import SqliteStore
from tests.support.processes import Redis, Server

DAYS, MEMBERS, OPENINGS = 400, 500, 3


async def history() -> None:
    print(f"\n{'Bytes for a duel of five rows':40}{'Redis':>8}{'SQLite':>8}")
    for players, games in (2_000, 10), (2, MOST_GAMES):
        with tempfile.TemporaryDirectory() as folder, Redis(Path(folder)) as redis:
            stores = RedisStore(redis.url, Clock()), SqliteStore(Path(folder) / "file", Clock())
            sizes = [await _bytes_for_a_game(store, players, games) for store in stores]
        print(f"{f'{players:,} players with {games:,} each':40}{sizes[0]:8.0f}{sizes[1]:8.0f}")


async def _bytes_for_a_game(store: Store, players: int, games: int) -> float:
    await store.open()
    random, before = Random(1), (await store.space()).used_bytes
    for _ in range(players):
        log = secrets.token_hex(16)
        for start in range(0, games, 50):
            entries = [_duel(random) for _ in range(min(50, games - start))]
            await store.logs.append(log, entries, MOST_GAMES, TTL)
    after = (await store.space()).used_bytes
    await store.close()
    return (after - before) / players / games


def _duel(random: Random) -> LogEntry:
    at, guesses = Clock().now(), digits(draw_code(Rules(), random) for _ in range(5))
    name = f"{draw_room_id(random)}/1/0/breaker~{at:x}"
    game = Entry(name, at, Rules(), "room", "breaker", guesses, "solved", guesses[-1], "duel")
    rival = secrets.token_hex(5)
    return log_entries.of_game(
        replace(game, opponent="Player", rival=rival, outcome="won", reason="fewest_rows")
    )


async def club() -> None:
    """Each opening is on a process that has no copy of the club yet."""
    today = datetime.now(UTC).date()
    async with running_site(1 + OPENINGS, "--no-rate-limits") as site:
        small_id, small = await _found(site, 1, today)
        large_id, large = await _found(site, MEMBERS, today)
        await _finish(site, large)
        costs = []
        for server in site.servers[1:]:
            # This warms the code up, but not the club.
            await _open(await _connect(site, server, small[0]), small_id, today)
            member, before = await _connect(site, server, large[0]), cpu_seconds(server)
            await _open(member, large_id, today)
            costs.append(cpu_seconds(server) - before)
    print(f"\nCPU to open a club of {MEMBERS} with {DAYS} days: {median(costs) * 1e3:.1f} ms")


async def _connect(site: Site, server: Server, token: str) -> Socket:
    return await Socket.open(site.http, server.url, "", {"token": token}, lambda _: None)


async def _found(site: Site, size: int, today: date) -> tuple[str, list[str]]:
    """The members join as people do. Their past is written straight to the store."""
    club_id, tokens = "", [secrets.token_hex(16) for _ in range(size)]
    for number, token in enumerate(tokens):
        member = await _connect(site, site.servers[0], token)
        arguments = {"club": club_id, "title": "Club", "name": f"Member {number}"}
        club_id = (await member.call("club:join" if club_id else "club:create", arguments))["club"][
            "id"
        ]
        await member.close()
    store = RedisStore(site.redis.url, Clock())
    await store.open()
    group = await store.groups.changes(club_id, 0)
    assert group
    scores = Scores(today.toordinal() - DAYS, bytes([9] * DAYS), bytes([1] * DAYS))
    for each in group.members:
        played = document.encode_member(
            replace(document.decode_member(each.document), scores=scores)
        )
        await store.groups.save_member(club_id, group.head, each.name, each.document, played, 0)
    result = msgspec.msgpack.encode(DailyResult(1, "1234", ("1122",) * 4 + ("1234",), "solved"))
    for days in range(1, DAYS + 1):
        entries = [LogEntry(each.name, result) for each in group.members]
        await store.logs.append(f"{club_id}:{today - timedelta(days)}", entries, 1, 3600)
    await store.close()
    return club_id, tokens


async def _finish(site: Site, tokens: list[str]) -> None:
    """Give each a result for today."""
    for token in tokens:
        player = await _connect(site, site.servers[0], token)
        await player.call("room:daily", {})
        for row in range(5):
            await player.ask("row:confirm", {"game": 1, "row": row, "pegs": [1, 1, 2, row + 2]})
        await player.ask("game:resign", {"game": 1})
        await player.close()
    # The results are counted after the acks.
    await asyncio.sleep(0.2)


async def _open(member: Socket, club_id: str, today: date) -> None:
    """As the page does: today, this week and the last."""
    await member.call("club:join", {"club": club_id, "resume": True})
    await member.call("club:day", {"club": club_id, "day": today})
    for weeks in range(2):
        end = today - timedelta(weeks=weeks)
        await member.call("club:table", {"club": club_id, "from": end - timedelta(6), "to": end})
    await member.close()
