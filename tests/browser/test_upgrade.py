"""A browser and a server that ran release 1.0, as really built, both move on to this version."""

import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import PHONE, Visitor
from tests.support.processes import Server, wait_until
from tests.support.releases import CHECKOUT, FIRST, unpack

WORKER_IS_NEW = """async () => {
  const [kept, worker] = [await caches.keys(), await navigator.serviceWorker.ready];
  return kept.length === 2 && !worker.installing && !worker.waiting;
}"""
SOLO_CODE = "JSON.parse(localStorage['pegbreak:game:solo']).value.opening.code.join(' ')"


@pytest.fixture
def released(tmp_path):
    """The server runs the release for as long as its folder holds that package."""
    unpack(FIRST, tmp_path, "web", "server")
    shutil.copy(CHECKOUT / "package.json", tmp_path)
    (tmp_path / "node_modules").symlink_to(CHECKOUT / "node_modules")
    subprocess.run(["node", "web/build.js"], cwd=tmp_path, check=True)
    with Server(tmp_path / "server") as server:
        yield server


def test_all_that_the_release_stored_opens_whole_online_and_offline(browser, released):
    with browser.new_context(
        base_url=released.url, viewport=PHONE, reduced_motion="reduce"
    ) as context:
        player = Visitor(context, released.url, []).open("/")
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
        wait_until(lambda: page.evaluate("navigator.serviceWorker.controller !== null"))

        released.stop()
        shutil.rmtree(released.folder / "pegbreak")
        released.start()
        player.open("/").sees("History")
        wait_until(lambda: page.evaluate(WORKER_IS_NEW))
        player.open(room).sees("Fox")
        expect(page.locator(".welcome")).to_have_count(0)
        player.open("/daily").expect_status("resigned")

        released.stop()
        context.set_offline(True)
        player.open("/records").sees("Statistics")
        expect(page.get_by_role("img", name="Solved on row 1")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")
        player.open("/play?players=1").board.expect_holes([3, 4, None, None])
        player.open("/play?players=2").sees("I am Player 2")
        assert [fault for fault in player.faults if fault.startswith("uncaught")] == []
