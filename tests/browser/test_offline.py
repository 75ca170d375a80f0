"""The service worker, at an address that browsers trust with one."""

import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pegbreak
from tests.browser.board import saved_game
from tests.browser.visitor import PHONE, Visitor
from tests.support.processes import Server, wait_until

# As on a LAN with no way out.
NO_INTERNET = 'Object.defineProperty(navigator, "onLine", { value: false });'
# The language of each file of words, in all releases.
KEPT_WORDS = """async () => {
    const kept = (await caches.keys()).map(async (name) => (await caches.open(name)).keys());
    const files = (await Promise.all(kept)).flat();
    return files.flatMap(({ url }) => /assets.(..)-.*ftl/.exec(url)?.[1] ?? []).sort();
}"""


@pytest.fixture
def release(tmp_path):
    """A server with a copy of the client that a test may change."""
    shutil.copytree(Path(pegbreak.__file__).parent, tmp_path / "pegbreak")
    with Server(tmp_path) as server:
        server.static = tmp_path / "pegbreak" / "static"
        yield server


@pytest.fixture
def installed(browser, release):
    """A device that has been to Home once, and no further."""
    context = browser.new_context(base_url=release.url, viewport=PHONE, reduced_motion="reduce")
    visitor = Visitor(context, release.url, []).open("/")
    wait_until(lambda: visitor.page.evaluate("navigator.serviceWorker.controller !== null"))
    yield visitor
    context.close()


def publish(static, name, change):
    (static / name).write_text(change((static / name).read_text()))
    for compressed in static.glob(f"{name}.*"):
        compressed.unlink()


def test_after_one_visit_it_starts_and_plays_with_no_network(installed, release):
    devtools = installed.context.new_cdp_session(installed.page)
    manifest = devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    for icon in manifest["manifest"]["icons"]:
        assert installed.page.request.get(icon["url"]).ok

    release.stop()
    installed.context.set_offline(True)
    installed.open("/records").sees("No records yet")
    installed.open("/play").board.type("1 1 2 2 Enter")
    expect(installed.board.rows).to_have_count(1)

    installed.open("/ladder").follow("Play stage 1")
    installed.board.type("1 2 3 Enter")
    expect(installed.board.rows).to_have_count(1)

    installed.open("/g/6x12-3415-1122-3415").press("To the end")
    installed.board.expect_row(1, [1, 1, 2, 2], (0, 1))
    installed.sees("Its grades come from the server.")
    expect(installed.page.locator(".review-rows > li")).to_have_count(2)
    installed.follow("Try this code")
    installed.board.type("3 4 1 5 Enter")
    installed.sees("The replay: Cracked in 2 rows")

    installed.open("/learn").sees("Make a guess")
    installed.open("/puzzle/hard/9").press("Hint")
    installed.expect_status("With hints")


def test_a_new_release_replaces_the_kept_one_with_the_game_and_its_language(installed, release):
    installed.open("/play").board.type("1 1 2 2 Enter")
    expect(installed.board.rows).to_have_count(1)
    installed.board.type("3 4")

    assert installed.page.evaluate(KEPT_WORDS) == ["en"] * 3
    installed.menu("Settings")
    installed.page.get_by_label("Language").select_option("Español")
    wait_until(lambda: installed.page.evaluate(KEPT_WORDS) == ["en"] * 3 + ["es"] * 3)
    installed.press("Cerrar")

    publish(release.static, "index.html", lambda page: page.replace("<body", '<body id="new"'))
    publish(release.static, "sw.js", lambda worker: re.sub(r"[\da-f]{32}", r"\g<0>new", worker))
    installed.page.evaluate("""async () => {
        const taken = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
        await (await navigator.serviceWorker.ready).update();
        await taken;
    }""")
    wait_until(lambda: installed.page.evaluate(KEPT_WORDS) == ["en"] * 6 + ["es"] * 6)
    release.stop()
    installed.context.new_cdp_session(installed.page).send("Network.clearBrowserCache")
    installed.page.reload()
    expect(installed.page.locator("body#new")).to_be_visible()
    installed.sees("Fila 1: rojo, rojo, azul")
    expect(installed.page.get_by_label("Casilla 2: amarillo")).to_be_visible()
    installed.open("/records").sees("Aún no hay récords")


def test_a_server_that_answers_is_used_though_the_browser_says_offline(visit):
    player = visit("/", script=NO_INTERNET + saved_game())
    player.sees("Two players, now or any time")
    expect(player.page.get_by_text("needs a connection")).to_have_count(0)
    player.follow("Daily code")
    expect(player.board.hole(1)).to_be_enabled()

    with player.page.expect_response("**/api/server?*"):
        player.open("/friend").create_room()

    player.open("/play").press("Hints", "Show hints")
    player.press("Suggest a guess")
    hints = player.page.get_by_role("region", name="Hints")
    expect(hints.get_by_role("button", name="Place")).to_be_visible()
    player.board.type("1 2 3 4 Enter")
    with player.page.expect_response("**/api/review"):
        player.press("Review")


def test_with_no_word_from_the_browser_the_page_finds_the_server_gone_and_back(visit):
    visitor = visit("/", script=NO_INTERNET)
    visitor.page.route("**/healthz", lambda route: route.abort("internetdisconnected"))
    visitor.sees("Joining needs a connection")
    visitor.page.unroute("**/healthz")
    visitor.sees("Join a game")
