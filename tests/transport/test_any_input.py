"""Arbitrary JSON, to every command and route: a typed answer, and no traceback."""

import json
from random import Random
from typing import get_args
from urllib.parse import quote

import msgspec
import pytest

from pegbreak.board.rules import Rules
from pegbreak.common.errors import ErrorCode
from pegbreak.config import NO_LIMITS
from pegbreak.protocol import ARGUMENTS
from pegbreak.rooms.rules.state import Settings
from tests.support.raw import RawSocket

CODES = set(get_args(ErrorCode)) - {"unavailable"}
ODD_NUMBERS = [-1, 7, 10, 2**63, -(10**30), 0.5, 1.0, 1e308, float("nan"), float("inf")]
ODD_TEXTS = ["", " ", "1", "\x00", "\ud800", "../..", "{0}", "%s", "<b>", "💥", "x" * 200, "İ" * 6]
ROUTES = [
    "/api/daily/{}",
    "/{}",
    "/assets/{}",
    "/r/{}",
    "/api/{}",
    "/api/rooms/{}",
    "/api/rooms/{}/qr.svg",
]


def fields_of(shape):
    return [field.encode_name for field in msgspec.structs.fields(shape)]


def any_json(random, depth=2):
    kinds = [
        lambda: random.choice([None, True, False]),
        lambda: random.choice(ODD_NUMBERS),
        lambda: random.choice(ODD_TEXTS),
        lambda: random.randrange(3),
        lambda: [random.randrange(8) for _ in range(random.randrange(7))],
        lambda: [any_json(random, depth - 1) for _ in range(random.randrange(5))],
        lambda: any_object(random, fields_of(Settings) + fields_of(Rules), depth - 1),
    ]
    return random.choice(kinds if depth > 0 else kinds[:5])()


def any_object(random, fields, depth=2):
    names = [name for name in fields if random.random() < 0.8] + random.sample(ODD_TEXTS, 1)
    return {name: any_json(random, depth) for name in names}


def commands_of(*prefixes):
    return [(name, shape) for name, shape in ARGUMENTS.items() if name.startswith(prefixes)]


def any_argument(random, shape, room_id):
    """Mostly nearly right, so that it gets past the first check."""
    if random.random() < 0.2:
        return any_json(random)
    plausible = {"game": 1, "row": 0, "seat": 1, "room": room_id, "exact": 1, "misplaced": 1}
    kept = {name: value for name, value in plausible.items() if random.random() < 0.8}
    return any_object(random, fields_of(shape)) | kept


@pytest.mark.parametrize("role", ["maker", "breaker", "spectator", "outsider"])
async def test_a_refused_command_is_typed_and_changes_nothing(site, caplog, role):
    await site.serve(limits=NO_LIMITS)
    random, refusals = Random(role), set()
    maker, breaker = await site.client(), await site.client()
    for name, shape in commands_of("room:", "code:", "row:", "clues:", "shield:", "game:", "seat:"):
        await breaker.join(room_id := await maker.create())
        await maker.do("code:set", code=[1, 2, 3, 4])
        token = {"maker": maker.token, "breaker": breaker.token}.get(role)
        raw = await RawSocket.open(site, token=token)
        if role != "outsider":
            joining = "spectator" if role == "spectator" else "player"
            await raw.ask("room:join", {"room": room_id, "as": joining})
        saved = await site.load(room_id)
        for _ in range(40):
            ack = await raw.ask(name, any_argument(random, shape, room_id))
            before, saved = saved, await site.load(room_id)
            if not ack["ok"]:
                refusals.add(ack["error"]["code"])
                assert ack["error"]["message"]
                assert saved == before
    assert {"invalid", "forbidden"} <= refusals <= CODES
    assert not [record for record in caplog.records if record.exc_info]


async def test_every_route_answers_any_request_without_a_fault(site, caplog):
    url, random = await site.serve(limits=NO_LIMITS), Random(1)
    for _ in range(400):
        part = quote(str(any_json(random, 1)), safe="", errors="surrogatepass")
        path = random.choice(ROUTES).format(part)
        method = random.choice(["GET", "GET", "POST", "PUT", "DELETE"])
        body = json.dumps(any_json(random))
        async with site.http.request(method, url + path, data=body) as response:
            assert response.status < 500, (method, path)
            if not response.ok:
                assert (await response.json())["error"]["code"] in CODES
    assert not [record for record in caplog.records if record.exc_info]


@pytest.mark.parametrize("path", ["/api/hint", "/api/review"])
async def test_the_solver_answers_any_position_without_a_fault(site, caplog, path):
    await site.serve(limits=NO_LIMITS)
    random, statuses = Random(path), set()

    def nearly(value):
        return value if random.random() < 0.93 else any_json(random)

    def any_row():
        pegs = [nearly(random.randint(1, 3)) for _ in range(3)]
        clues = {name: nearly(random.randrange(3)) for name in ("exact", "misplaced")}
        return nearly({"pegs": nearly(pegs), **clues})

    for _ in range(300):
        rules = nearly({"pegs": nearly(3), "colors": nearly(3), "repeats": nearly(False)})
        rows = nearly([any_row() for _ in range(random.randrange(3))])
        status, _ = await site.post(path, nearly({"rules": rules, "rows": rows}))
        statuses.add(status)
    assert statuses == {200, 400, 422}
    assert not [record for record in caplog.records if record.levelname != "INFO"]
