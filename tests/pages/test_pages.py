"""The tags in the served page, read as a chat reads them."""

import asyncio
import struct
from html.parser import HTMLParser
from urllib.robotparser import RobotFileParser

import pytest
from yarl import URL

from pegbreak.common.errors import StoreError
from pegbreak.config import Limits, Rate
from pegbreak.pages import previews
from pegbreak.pages.tags import PICTURES, picture_file
from tests.support.parties import CODE, MISS, Venue, start
from tests.support.vectors import vectors

NEUTRAL = "The code-breaking board game, live on the web."


@pytest.fixture(autouse=True)
def patience(monkeypatch):
    """A busy machine must not pass for a slow store."""
    monkeypatch.setattr(previews, "PATIENCE", 30)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = {}
        self.feed(page)

    def handle_starttag(self, tag, attributes):
        attributes = dict(attributes)
        name = attributes.get("property") or attributes.get("name", "")
        if name.startswith(("og:", "twitter:")):
            self.found[name.removeprefix("og:")] = attributes["content"]


async def page_at(site, path):
    url = URL((site.url or await site.serve()) + path, encoded=path.isascii())
    async with site.http.get(url) as response:
        assert (response.status, response.content_type) == (200, "text/html"), path
        page = await response.text()
    assert '<div id="app">' in page
    return page


async def preview(site, path):
    return Tags(await page_at(site, path)).found


async def title(site, path):
    return (await preview(site, path))["title"]


async def test_every_kind_of_link_has_whole_tags_and_its_own_picture(site):
    venue = Venue(site, [await site.serve(public_url="https://game.test")])
    (host,), maker = await venue.party(0), await venue.guest()
    challenge = await maker.go("challenge:create", code=CODE)
    paths = {
        "home": "/",
        "daily": "/daily",
        "replay": "/g/6x12-3415-3415",
        "room": f"/r/{await (await site.client()).create()}",
        "party": f"/r/{host.party['id']}",
        "challenge": f"/r/{challenge['id']}",
    }
    assert set(paths) == set(PICTURES)
    for picture, path in paths.items():
        tags = await preview(site, path)
        assert all(tags[name] for name in ("title", "description", "image:alt", "twitter:card"))
        assert tags["url"] == f"https://game.test{path}"
        assert tags["image"] == f"https://game.test/{picture_file(picture)}"
        async with site.http.get(f"{site.url}/{picture_file(picture)}") as image:
            assert image.headers["Cross-Origin-Resource-Policy"] == "cross-origin"
            size = struct.unpack(">II", (await image.read())[16:24])
        assert size == (int(tags["image:width"]), int(tags["image:height"])) == (1200, 630)
    assert await preview(site, "/play") == {}
    async with site.http.get(f"{site.url}/sw.js") as worker:
        assert "preview-" not in await worker.text()


async def test_a_room_says_what_is_true_now_and_never_its_code(site):
    ann, bob = await site.client(), await site.client()
    path = f"/r/{await ann.create('Ann', clues='auto')}"
    assert await title(site, path) == "Ann invites you to a code-breaking game"
    assert await title(site, f"{path}?watch") == "Watch Ann play a code-breaking game"
    await bob.join(ann.room["id"], name="Bob")
    full = await page_at(site, path)
    assert Tags(full).found["title"] == "Watch Ann and Bob play a code-breaking game"
    assert "Every seat is taken." in full
    await ann.do("code:set", code=CODE)
    await bob.do("row:confirm", row=0, pegs=MISS)
    assert await page_at(site, path) == full
    await bob.do("row:confirm", row=1, pegs=CODE)
    assert await title(site, path) == "Bob cracked the code in 2 rows"
    await ann.do("room:leave", room=ann.room["id"])
    assert await title(site, path) == "Bob invites you to a code-breaking game"


async def test_contests_and_the_daily_room(site):
    host, *others = [await site.client() for _ in range(4)]
    path = f"/r/{await host.create(mode='race', clock=1)}"
    assert await title(site, path) == "You are invited to a race"
    for other in others:
        await other.join(host.room["id"])
    await host.do("game:start")
    assert await title(site, path) == "Watch Player 1, Player 2 and 2 others play a race"

    path = f"/r/{await host.create('Ann', mode='duel')}"
    await others[0].join(host.room["id"], name="Bob")
    for player in host, others[0]:
        await player.do("code:set", code=CODE)
    await others[0].do("row:confirm", row=0, pegs=CODE)
    await host.do("row:confirm", row=0, pegs=MISS)
    await host.do("row:confirm", row=1, pegs=CODE)
    assert await title(site, path) == "Bob won a duel"

    daily = await host.enter("room:daily", name="Ann")
    assert await title(site, f"/r/{daily}") == "Watch Ann play the daily code"


async def test_time_that_ran_out_shows_and_nothing_is_saved(site):
    player = await site.client()
    room_id = await player.create(mode="solo", clock=1)
    await player.do("row:confirm", row=0, pegs=MISS)
    host, ann = await Venue(site, [site.url]).party(1, rounds=1, clock=1)
    await start(host, ann)
    ids = room_id, host.party["id"]
    saved = [await site.load(each) for each in ids]
    # Otherwise the server itself would save what is overdue, whether or not a page is asked for.
    site.clock.drop_timers()
    await site.pass_time(120)
    titles = [await title(site, f"/r/{each}") for each in ids]
    assert titles == ["This game is over", "This party is over"]
    assert [await site.load(each) for each in ids] == saved


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_parties_and_challenges(site, request, store):
    url = request.getfixturevalue("redis").url if store == "redis" else None
    venue = Venue(site, [await site.serve(redis_url=url, limits=Limits(party_players=2))])
    host, ann, _ = await venue.party(2)
    path = f"/r/{host.party['id']}"
    assert (await preview(site, path))["description"].endswith("It is full.")
    await host.do("party:remove", player=ann.you["player"])
    assert await title(site, path) == "You are invited to a code-breaking party"
    assert await title(site, f"{path}?watch") == "Watch a party"
    await host.do("party:lock", locked=True)
    assert (await preview(site, path))["description"].endswith("The host has locked it.")

    pages = set()
    for code in CODE, MISS:
        made = (await host.go("challenge:create", name="Ann", code=code))["id"]
        pages.add((await page_at(site, f"/r/{made}")).replace(made, ""))
    assert [Tags(page).found["title"] for page in pages] == ["Ann challenges you to crack a code"]
    await host.do("party:end", round=1)
    assert await title(site, f"/r/{made}") == "Ann’s challenge is over"


async def test_a_party_shows_its_title_and_last_day_and_an_old_link_the_next_party(site):
    site.clock.skip_to("2031-03-01")
    (host,) = await Venue(site, [await site.serve()]).party(0, title="3B", pace="relaxed")
    path = f"/r/{host.party['id']}"
    await host.do("party:start", round=1)
    assert "Open until March 8, 2031." in (await preview(site, path))["description"]
    await host.do("party:end", round=1)
    assert await title(site, path) == "3B · This party is over"
    await host.go("party:again")
    assert await title(site, path) == "3B · You are invited to a code-breaking party"


@pytest.mark.parametrize("name", ['"><script>x</script>', "</head>&amp; %b \\1 {0}", "Zoë 💥"])
async def test_a_name_stays_text(site, name):
    room_id = await (await site.client()).create(name, mode="duel")
    page = await page_at(site, f"/r/{room_id}")
    assert Tags(page).found["title"] == f"{name} invites you to a duel"
    assert page.count("<") == (await page_at(site, "/r/ZZZZZZ")).count("<")
    assert '<meta charset="utf-8"' in page[:1024]


async def test_a_replay_tells_its_result_and_no_pegs(site):
    for path, expected in {
        "/g/6x12-3415-1122-3345-3425-3415": "Cracked in 4 rows",
        "/g/6x12ph-3415-3415": "Cracked in 1 row, with a peek and hints",
        "/g/2x4-121-111-222-112-211": "Not cracked in 4 rows",
        "/g/6x12-3415-1122": "Not cracked after 1 row",
        "/g/6x12-3415": "A code left uncracked",
        "/g/6x12-3415-3415?try": "Can you crack this code?",
        "/g/6x12-3415-1122?puzzle": "A code-breaking puzzle",
        "/puzzle/hard/3": "A code-breaking puzzle",
        "/g/6x12-3415-11": "Pegbreak",
    }.items():
        assert await title(site, path) == expected
    one, other = [await preview(site, f"/g/6x12-{rows}") for rows in ("3415-3415", "6622-6622")]
    assert {**one, "url": ""} == {**other, "url": ""}
    for size, rules in {
        "9x12ngds": "Bulls and Cows with 4 digits, 12 rows, every guess must fit the clues.",
        "6x12nd": "4 pegs, 6 colours, 12 rows, no repeats in the code or a guess.",
    }.items():
        assert rules in (await preview(site, f"/g/{size}-3415-3415"))["description"]


async def test_links_as_chats_mangle_them_preview_like_clean_ones(site):
    room = f"/r/{await (await site.client()).create('Ann')}"
    spellings = {each["path"]: each["means"] for each in vectors("replays")["spellings"]}
    spellings |= dict.fromkeys(
        [room.lower(), room.upper(), f"{room}).", f"{room}/", f"{room}%0A", f"{room}?s=20"], room
    )
    spellings |= {f"{room}?Watch.": f"{room}?watch", "/Daily": "/daily", "/daily).": "/daily"}
    spellings |= {"/!": "/", f"{room}%23seat={'s' * 22}": room}
    for path, means in spellings.items():
        assert await page_at(site, path) == await page_at(site, means), path
    assert (await site.get("/hi%C5%BFtory"))[0] == 404


async def test_a_page_is_compressed_and_revalidated_by_its_tags(site):
    ann = await site.client()
    url = f"{site.url}/r/{await ann.create('Ann')}"

    async def fetch(**headers):
        async with site.http.get(url, headers={"Accept-Encoding": "gzip", **headers}) as page:
            return page.status, page.headers

    _, headers = await fetch()
    assert (headers["Content-Encoding"], headers["Vary"]) == (
        "gzip",
        "Accept-Encoding, Accept-Language",
    )
    held = {"If-None-Match": headers["ETag"]}
    assert (await fetch(**held))[0] == 304
    await (await site.client()).join(ann.room["id"])
    assert (await fetch(**held))[0] == 200


async def test_unknown_ids_count_once_and_never_shut_a_player_out(site):
    await site.serve(limits=Limits(failed_joins=Rate(3, 0.001)))
    ann, guest = await site.client(), await site.client()
    room_id = await ann.create("Ann")
    stored = await site.store.count()
    for _ in range(2):
        assert (await preview(site, "/r/ZZZZZZ"))["description"] == NEUTRAL
    for _ in range(2):
        assert await guest.refusal("room:look", room="zzzzzz") == "not_found"
    for path in [f"/r/{room_id}", "/r/short", "/g/hello"] * 3:
        await page_at(site, path)
    assert (await title(site, f"/r/{room_id}")).startswith("Ann")

    unknown = await page_at(site, "/r/YYYYYY")
    assert await page_at(site, f"/r/{room_id}") == unknown.replace("YYYYYY", room_id)
    assert await guest.refusal("room:look", room="YYYYYY") == "not_found"
    assert await guest.refusal("room:look", room="YYYYYY") == "rate_limited"
    await ann.create()
    assert await guest.refusal("room:look", room=room_id) == "rate_limited"
    await (await site.client(token=ann.token)).join(room_id)
    assert await site.store.count() == stored + 1


@pytest.mark.parametrize("trouble", ["down", "slow", "damaged"])
async def test_the_page_is_served_whatever_the_store_does(site, monkeypatch, caplog, trouble):
    await site.serve(limits=Limits(failed_joins=Rate(1, 0.001)))
    path = f"/r/{await (await site.client()).create('Ann')}"

    async def load(_room_id):
        if trouble == "down":
            raise StoreError
        return await asyncio.Future() if trouble == "slow" else b"{"

    with monkeypatch.context() as patch:
        patch.setattr(previews, "PATIENCE", 0.01)
        patch.setattr(site.store, "load", load)
        assert (await preview(site, path))["description"] == NEUTRAL
    assert (await title(site, path)).startswith("Ann")
    assert not [record for record in caplog.records if record.exc_info]


async def test_a_preview_is_in_the_language_that_its_link_names(site):
    host, guest = await site.client(), await site.client()
    path = f"/r/{await host.create('Ana', mode='duel', clock=1)}"
    tags = await preview(site, f"{path}?lang=es")
    assert tags["title"] == "Ana te invita a un duelo"
    assert tags["description"].startswith("4 fichas, 6 colores, 12 filas. 1 minuto en el reloj.")
    assert tags["url"].endswith(f"{path}?lang=es")
    assert tags["locale"] == "es_ES"
    await guest.join(host.room["id"])
    for link, expected in {
        f"{path}?watch&lang=es-MX.": "Mira a Ana y Jugador 2 jugar un duelo",
        "/g/6x12ph-3415-3415?lang=ES": "Descifrado en 1 fila, espiando y con ayudas",
        "/Daily/2026-12-25).": "The daily code",
        "/daily?lang=es": "El código del día",
        "/daily?lang=est": "The daily code",
        "/daily?lang=../words/es": "The daily code",
        "/daily?lang=": "The daily code",
    }.items():
        assert await title(site, link) == expected


async def test_search_engines_are_kept_out_of_private_pages_and_chats_are_not(site):
    room = await (await site.client()).create("Ann")
    private = f"/r/{room}", f"/R/{room}/?watch", "/r/AAAAAA", "/c/K7QM2XAB", "/g/6x12-3415-3415"
    for path in *private, "/", "/about", "/daily":
        async with site.http.get(site.url + path, headers={"Accept": "text/html"}) as response:
            assert response.headers.get("X-Robots-Tag") == ("noindex" if path in private else None)
    async with site.http.get(f"{site.url}/robots.txt") as response:
        (robots := RobotFileParser()).parse((await response.text()).splitlines())
    assert robots.can_fetch("Twitterbot", private[0])
    assert not robots.can_fetch("Googlebot", f"/api/rooms/{room}")
    assert await page_at(site, "/about")
