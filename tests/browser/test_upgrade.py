"""A browser and a server that ran a release, as really built, both move on to this version."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.devices import confirm, shown_code, token_of
from tests.browser.visitor import PHONE, Visitor
from tests.support.processes import Server, wait_until
from tests.support.releases import FIRST, SECOND, build

HAS_WORKER = "navigator.serviceWorker.controller !== null"
WORKER_IS_NEW = """async () => {
  const [kept, worker] = [await caches.keys(), await navigator.serviceWorker.ready];
  const releases = kept.filter((name) => !name.endsWith("-words"));
  return releases.length === 2 && !worker.installing && !worker.waiting;
}"""
SOLO_CODE = "JSON.parse(localStorage['pegbreak:game:solo']).value.opening.code.join(' ')"


def move_on(server):
    """The server runs a release for as long as its folder holds that package."""
    server.stop()
    shutil.rmtree(server.folder / "pegbreak")
    server.start()


@pytest.fixture
def released(request, tmp_path):
    with Server(build(request.param, tmp_path)) as server:
        yield server


@pytest.fixture
def player(browser, released):
    options = {"base_url": released.url, "viewport": PHONE, "reduced_motion": "reduce"}
    with browser.new_context(**options) as context:
        player = Visitor(context, released.url, []).open("/")
        yield player
        assert [fault for fault in player.faults if fault.startswith("uncaught")] == []


def released_solo_room(device):
    device.open("/new").page.get_by_text("More", exact=True).click()
    device.choose("Solo")
    return device.start("Create room")


@pytest.mark.parametrize("released", [FIRST], indirect=True)
def test_all_that_the_release_stored_opens_whole_online_and_offline(player, released):
    page, board = player.page, player.board
    expect(page.get_by_role("link", name="Records")).to_be_visible()
    player.press("Settings")
    player.choose("Dark")
    player.open("/new")
    page.get_by_label("Your name").fill("Fox")
    player.press("Create room")
    page.wait_for_url("**/r/*")
    room = page.url
    player.open("/daily").menu("Resign")
    player.sheet.get_by_role("button", name="Resign").click()
    player.expect_status("resigned")
    player.open("/play").board.type("")
    board.type(f"{page.evaluate(SOLO_CODE)} Enter")
    player.press("Next game")
    player.open("/play?players=2").board.type("1 2 3 4 Enter")
    player.open("/play?players=1").board.type("3 4")
    board.expect_holes([3, 4, None, None])
    wait_until(lambda: page.evaluate(HAS_WORKER))

    move_on(released)
    player.open("/").sees("History")
    wait_until(lambda: page.evaluate(WORKER_IS_NEW))
    expect(player.open(room).page.get_by_label("Your name")).to_have_value("Fox")
    expect(page.locator(".welcome")).to_have_count(0)
    player.open("/daily").expect_status("resigned")

    released.stop()
    player.context.set_offline(True)
    player.open("/records").sees("Statistics")
    expect(page.get_by_role("img", name="Cracked on row 1")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    player.open("/play?players=1").board.expect_holes([3, 4, None, None])
    player.open("/play?players=2").sees("I am Player 2")


@pytest.mark.parametrize("released", [SECOND], indirect=True)
def test_an_open_page_goes_on_and_the_next_visit_works_offline(player, released):
    page, board = player.page, player.board
    released_solo_room(player)
    board.type("1 1 2 2 Enter")
    expect(board.rows).to_have_count(1)
    wait_until(lambda: page.evaluate(HAS_WORKER))

    move_on(released)
    page.evaluate("async () => void await (await navigator.serviceWorker.ready).update()")
    wait_until(lambda: page.evaluate(WORKER_IS_NEW))
    # Only the worker now has the release's chunks, such as History's.
    player.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.evaluate("document.body.id = 'released'")
    player.menu("Resign")
    player.sheet.get_by_role("button", name="Resign").click()
    player.expect_status("resigned")
    player.menu()
    player.sheet.get_by_role("link", name="Home").click()
    player.follow("History")
    expect(page.locator("#released .history-games a")).to_have_count(1)

    released.stop()
    player.context.set_offline(True)
    player.open("/history")
    expect(page.locator(".history-games a")).to_have_count(1)
    expect(page.locator('script[src^="/assets/index-"]')).to_be_attached()
    player.open("/play").board.type("1 1 2 2 Enter")
    expect(board.rows).to_have_count(1)


@pytest.mark.parametrize("released", [SECOND], indirect=True)
def test_devices_that_the_release_linked_become_one_player(browser, player, released):
    with browser.new_context(base_url=released.url, reduced_motion="reduce") as context:
        second = Visitor(context, released.url, player.faults)
        rooms = [released_solo_room(device) for device in (player, second)]
        second.open(f"/link#{shown_code(player.open('/link'))}").press("Link this device")
        confirm(player, second)
        second.follow("Done")
        assert token_of(second) == token_of(player)

        move_on(released)
        for device in (second, player):
            for room in reversed(rooms):
                device.open(room).expect_status("Your turn")
        assert token_of(second) != token_of(player)
        assert second.stored("tokens") is None
