"""What a release offered to Python programs keeps working, with the same arguments."""

import inspect
import pkgutil
import re
import subprocess
import sys
from pathlib import Path

import pytest

from pegbreak import _released
from pegbreak.config import Limits
from scripts.public_names import signature_of

TESTS = Path(__file__).parent
LISTS = sorted((TESTS / "fixtures").glob("public-names-*.txt"))
# The one default that has changed on purpose: the old one shut out a school.
RAISED_LIMIT = "connections_per_address=500", "connections_per_address=2000"


def parameters(text):
    return list(inspect.signature(eval(f"lambda {text}: None")).parameters.values())


def takes_the_same_calls(released, present):
    """Each old parameter keeps its name, place and default, and each new one is optional."""
    by_name = {each.name: each for each in present}
    for place, old in enumerate(released):
        new = by_name.pop(old.name, None)
        if new is None or new.kind != old.kind or old.default not in (old.empty, new.default):
            return False
        if old.kind == old.POSITIONAL_OR_KEYWORD and present[place] is not new:
            return False
    return all(
        new.default is not new.empty or new.kind in (new.VAR_POSITIONAL, new.VAR_KEYWORD)
        for new in by_name.values()
    )


@pytest.mark.parametrize(
    ("present", "fits"),
    [
        ("a=0, b=1, c=2, *, d=3", True),
        ("a, b=1, *, c", False),
        ("a, c=2, b=1", False),
        ("a, b=2", False),
        ("a, b", False),
        ("a, *, b=1", False),
        ("renamed, b=1", False),
    ],
)
def test_only_growth_counts_as_compatible(present, fits):
    assert takes_the_same_calls(parameters("a, b=1"), parameters(present)) == fits


@pytest.mark.parametrize("names", LISTS, ids=lambda path: path.name)
def test_every_released_name_is_there_and_takes_the_same_calls(names):
    for line in names.read_text().splitlines():
        name, bracket, released = line.replace(*RAISED_LIMIT).partition("(")
        thing = pkgutil.resolve_name(name)
        if bracket:
            present = list(signature_of(thing).parameters.values())
            assert takes_the_same_calls(parameters(released[:-1]), present), line


@pytest.mark.parametrize(
    "program",
    [
        "import pegbreak.game.modes; assert pegbreak.game.modes.MODES['duel'].contest",
        "from pegbreak.game import decide, modes; assert not modes.Duel.host_starts",
        "from pegbreak.game.room import Room; assert Room.people",
        "; ".join(f"import pegbreak.{old}" for old in _released.MOVED),
    ],
    ids=range(4),
)
def test_an_old_name_can_be_a_programs_first_import(program):
    subprocess.run([sys.executable, "-W", "error", "-c", program], check=True)


def test_the_project_itself_uses_no_old_name():
    old = re.compile(r"pegbreak(\.| import )(game|rooms)\b")
    for folder in ("server", "tests", "bench/load", "scripts", "examples"):
        for path in (TESTS.parent / folder).rglob("*.py"):
            assert path == Path(__file__) or not old.search(path.read_text()), path


class OutsideStore:
    """Has what the first release asked of a store, and inherits nothing."""

    description, failures = "a dictionary", 0

    def __init__(self):
        self.documents, self.listed = {}, []

    async def open(self, listener): ...
    async def close(self): ...
    async def check(self): ...
    def follow(self, room_id): ...
    def unfollow(self, room_id): ...
    def send_note(self, room_id, note, *, even_if_alone=False): ...

    async def load(self, room_id):
        return self.documents.get(room_id)

    async def save(self, room_id, expected, document, ttl):
        if fits := self.documents.get(room_id) in (expected, document):
            self.documents[room_id] = document
        return fits

    async def count(self):
        return len(self.documents)

    async def secret_key(self):
        return b"k" * 32

    def advertise(self, room_id, ttl):
        self.listed = [room_id]

    async def advertised(self, limit):
        return self.listed


async def test_a_store_written_for_the_first_release_still_serves(site):
    await site.serve(store=OutsideStore())
    maker, breaker, spectator = await site.table()
    await maker.do("room:list", listed=True)
    await maker.do("code:set", code=[1, 2, 3, 4])
    await breaker.do("row:confirm", row=0, pegs=[1, 2, 3, 4])
    assert (await site.get("/api/rooms"))[1]["rooms"][0]["phase"] == "over"
    assert (await site.get("/readyz"))[0] == 200
    assert await spectator.enter("room:daily")
    await spectator.do("game:resign")
    assert await spectator.refusal("party:create") == "forbidden"


async def test_such_a_store_keeps_the_record_of_outages_without_counting_it(site):
    await site.serve(store=OutsideStore(), limits=Limits(rooms=1))
    assert len(site.store.documents) == 1
    client = await site.client()
    await client.create()
    assert await client.refusal("room:create") == "rate_limited"


def test_every_fixture_is_opened_by_a_test():
    sources = "".join(
        path.read_text() for kind in ("py", "js") for path in TESTS.rglob(f"*.{kind}")
    )
    patterns = re.findall(r'\.glob\("([^"*][^"]*)"\)', sources)
    for fixture in (TESTS / "fixtures").iterdir():
        assert fixture.name in sources or any(map(fixture.match, patterns)), fixture.name
