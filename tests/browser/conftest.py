"""Real Chromium against a real server, at a plain-http address like one on a LAN."""

import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.visitor import PHONE, Visitor
from tests.support.needs import missing
from tests.support.processes import Server

# Browsers trust localhost with APIs that a LAN address lacks, so tests must not use it.
HOST = "game.test"
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
]

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        program = shutil.which("chromium") or shutil.which("chromium-browser")
        if not program and not Path(playwright.chromium.executable_path).exists():
            missing("Chromium", "apt install chromium, or .venv/bin/playwright install chromium")
        chromium = playwright.chromium.launch(executable_path=program, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Open a path on a new device. A console error or a request elsewhere fails the test."""
    contexts, faults = [], []

    def open_device(path="/", *, server=server, script=None, **options):
        origin = f"http://{HOST}:{server.port}"
        defaults = {"viewport": PHONE, "reduced_motion": "reduce", "base_url": origin}
        context = browser.new_context(**defaults | options)
        context.set_default_timeout(15_000)
        contexts.append(context)
        if script:
            context.add_init_script(script)
        return Visitor(context, origin, faults).open(path)

    yield open_device
    found = list(faults)
    for context in contexts:
        context.close()
    assert found == []
