"""Linking a device, on plain http and across processes."""

import json
import re
import subprocess
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.history import made_up_games, shelve
from tests.browser.visitor import check, seed
from tests.support.needs import program
from tests.support.processes import Redis, Server, wait_until

FOX = seed({"pegbreak:preferences": {"version": 1, "value": {"name": "Fox", "theme": "dark"}}})
# Once `cutAfter` is set, the page loses its connection after that many large messages.
CUTTER = """window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", ({ data }) => {
      if (data.length > 10000 && --window.cutAfter === 0) this.close();
    });
  }
};"""


@contextmanager
def monitored(redis):
    """Yield the file to which every command that Redis runs is written."""
    path = redis.folder / "monitor"
    with path.open("w") as file:
        command = [program("redis-cli"), "-p", str(redis.port), "monitor"]
        monitor = subprocess.Popen(command, stdout=file)
    try:
        wait_until(path.read_text)
        yield path
    finally:
        monitor.kill()
        monitor.wait()


@pytest.fixture
def two_processes(tmp_path):
    with (
        Redis(tmp_path / "redis") as redis,
        monitored(redis) as monitor,
        Server(tmp_path / "one", "--redis-url", redis.url) as one,
        Server(tmp_path / "other", "--redis-url", redis.url) as other,
    ):
        yield one, other, monitor


def shown_code(giver):
    code = giver.page.get_by_text(re.compile(r"^\w{5}-\w{5}$"))
    expect(code).to_be_visible()
    return code.inner_text()


def confirm(*devices):
    numbers = {one.page.get_by_text(re.compile(r"^\d{3} \d{3}$")).inner_text() for one in devices}
    assert len(numbers) == 1
    for device in devices:
        device.press("Confirm")


def test_ten_thousand_games_and_every_seat_arrive_after_a_cut(two_processes, visit):
    one, other, monitor = two_processes
    first = visit("/new", server=one, script=FOX)
    shared = first.create_room(name="Fox")
    firsts = first.open("/new").create_room("Solo", name="Fox")
    shelve(first.page, made_up_games(10_000))
    second = visit(shared, server=other, script=CUTTER).sit_down()
    second.open("/daily").board.type("1 1 2 2 Enter")
    expect(second.board.rows).to_have_count(1)
    tokens = [json.loads(device.stored("token"))["value"] for device in (first, second)]

    second.open("/").join(shown_code(first.open("/link")).lower())
    second.expected_errors.append("WebSocket is already in CLOSING")
    second.page.evaluate("cutAfter = 100")
    second.press("Link this device")
    confirm(first, second)
    for device in (first, second):
        device.sees("The connection to the other device was cut")
    assert (second.stored("tokens"), second.stored("token").count(tokens[1])) == (None, 1)

    first.press("Show a new code")
    second.page.get_by_label("The other device's code").fill(shown_code(first))
    second.press("Link")
    confirm(second, first)
    check(second, "Added: 10,000 games")
    first.sees("The other device now has your seats")
    assert json.loads(second.stored("preferences"))["value"]["name"] == "Fox"

    second.open(firsts).board.type("1 1 2 2 Enter")
    expect(second.board.rows).to_have_count(1)
    second.open(shared).expect_status("Fox")
    first.open(shared).expect_status("Set your code")
    expect(second.open("/daily").board.rows).to_have_count(1)

    assert monitor.stat().st_size > 2_500_000
    for text in (monitor.read_text(), one.log, other.log):
        assert not any(secret in text for secret in [*tokens, "local-0000"])


def test_only_a_tap_spends_a_link_and_each_ending_says_its_cause(visit, bot):
    first = visit("/", viewport={"width": 320, "height": 568})
    first.press("Settings")
    first.follow("Link a device")
    code = shown_code(first).replace("-", "")
    expect(first.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    check(first, "This makes a copy")

    party = bot().do("party:create")["party"]["id"]
    second = visit(f"/r/{party}").sit_down().open(f"/link#{code}")
    second.sees("Go on only if both are yours")
    second.page.reload()
    second.press("Link this device")
    check(first, "Same number on both?")
    second.press("Confirm")
    first.press("No, stop")
    check(second, "The other device did not confirm")
    second.open(f"/link#{code}").press("Link this device")
    second.sees("That code is wrong, or its link has expired")

    first.press("Show a new code")
    second.open(f"/link#{shown_code(first)}").press("Link this device")
    confirm(first, second)
    second.follow("Done")
    second.follow(f"Party {party}")
    second.sees("Waiting for the host to start")
