"""Real Chromium against a real server, at a plain-http address like one on a LAN."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.bots import bots_at
from tests.browser.chromium import HOST, launch
from tests.browser.visitor import PHONE, Visitor
from tests.browser.world import world_in
from tests.support.processes import Server

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        chromium = launch(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server"), "--no-rate-limits") as running:
        yield running


@pytest.fixture
def bot(server):
    with bots_at(server.url) as connect:
        yield connect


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


@pytest.fixture
def world(visit, tmp_path):
    with world_in(tmp_path, visit) as running:
        yield running
