"""The service worker, at an address that browsers trust with one."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

import pegbreak
from tests.browser.visitor import PHONE, Visitor
from tests.support.processes import Server, wait_until

FIRST_VISIT_BYTES = 70_000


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


def test_a_new_release_replaces_the_kept_one_and_the_game_goes_on(installed, release):
    installed.open("/play").board.type("1 1 2 2 Enter")
    expect(installed.board.rows).to_have_count(1)
    installed.board.type("3 4")

    publish(release.static, "index.html", lambda page: page.replace("<body", '<body id="new"'))
    publish(release.static, "sw.js", lambda worker: worker.replace("pegbreak-", "pegbreak-new-"))
    installed.page.evaluate("""async () => {
        const taken = new Promise((done) => navigator.serviceWorker.oncontrollerchange = done);
        await (await navigator.serviceWorker.ready).update();
        await taken;
    }""")
    release.stop()
    installed.page.reload()
    expect(installed.page.locator("body#new")).to_be_visible()
    expect(installed.board.rows).to_have_count(1)
    installed.board.expect_holes([3, 4, None, None])


@pytest.mark.parametrize("path", ["/play", "/"])
def test_a_first_visit_is_small_even_where_only_gzip_is_offered(visit, path):
    visitor = visit(path)
    if path == "/":
        visitor.page.get_by_role("link", name="Play now").click()
    expect(visitor.board.hole(1)).to_be_enabled()
    sizes = visitor.page.evaluate(
        "performance.getEntries().map((entry) => entry.transferSize ?? 0)"
    )
    assert 10_000 < sum(sizes) <= FIRST_VISIT_BYTES


def test_a_language_is_kept_only_once_it_is_used(installed, release):
    [spanish] = [
        f"/assets/{file.name}"
        for file in (release.static / "assets").glob("es-*.js")
        if file.name in (release.static / "sw.js").read_text()
    ]
    kept = "async (file) => Boolean(await caches.match(file))"
    assert not installed.page.evaluate(kept, spanish)
    installed.press("Settings")
    installed.choose("Español")
    wait_until(lambda: installed.page.evaluate(kept, spanish))

    release.stop()
    installed.context.set_offline(True)
    installed.open("/records").sees("Aún no hay récords")
