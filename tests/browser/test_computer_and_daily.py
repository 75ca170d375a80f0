"""A game against the computer, a seat given to it, and the daily code with its streak."""

import json
import re
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

from playwright.sync_api import expect

from tests.browser.bots import bots_at
from tests.browser.visitor import seed
from tests.support.processes import wait_until

DAY = timedelta(days=1)


def check(visitor, text):
    """Once this text shows, nothing is in violation in either theme."""
    visitor.sees(text)
    for theme in ["dark", "light"]:
        visitor.page.emulate_media(color_scheme=theme)
        assert visitor.accessibility_violations() == [], (text, theme)


def clear_of_midnight():
    now = datetime.now(UTC)
    return now.date() == (now + timedelta(minutes=1)).date()


def todays_code(server):
    """The code is the same for everyone, so someone who gives up can tell it."""
    wait_until(clear_of_midnight, seconds=90)
    with bots_at(server.url) as bot:
        quitter = bot()
        quitter.enter("room:daily")
        quitter.do("game:resign")
        quitter.enter("room:daily")
    return quitter.client.room["daily"], quitter.client.board["code"]


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def test_a_game_against_the_computer_from_home(visit):
    player = visit()
    player.follow("Vs computer")
    player.choose("Expert")
    player.context.set_offline(True)
    check(player, "It makes every row count")
    player.press("Start game")
    player.sees("This needs a connection")
    player.context.set_offline(False)
    player.press("Start game")
    player.expect_status("Your turn")
    player.menu("Resign", "Resign")
    player.sees("Computer earns 13 points")
    player.press("Next game")
    player.board.set_code([1, 2, 3, 4])
    expect(player.board.rows.first).to_contain_text("in the right place")
    player.menu()
    check(player, "Expert · Breaker")

    player.press("Resign", "Resign")
    player.menu("Free the seat of Computer", "Free the seat")
    player.sees("The seat of Computer was freed")
    player.menu("Add a computer")
    player.choose("Medium")
    player.press("Give it a seat")
    player.sees("Computer joined")

    player.open("/new?computer")
    expect(player.page.get_by_role("radio", name="Medium")).to_be_checked()
    player.choose("Race")
    player.press("Start game")
    player.expect_status("Crack the code")
    player.open("/")
    expect(link(player, "Computer Race · 0 : 0 Your move")).to_have_count(1)


def test_the_daily_code_extends_a_streak_that_a_reload_keeps(visit, server):
    day, code = todays_code(server)
    today = datetime.fromisoformat(day).replace(tzinfo=UTC)
    yesterday = {"day": str((today - DAY).date()), "streak": 6}

    script = seed({"pegbreak:daily": {"version": 1, "value": yesterday}})
    smallest = {"width": 320, "height": 568}
    player = visit(script=script, timezone_id="Asia/Tokyo", locale="en-GB", viewport=smallest)
    check(player, "Same for everyone")
    player.follow("Streak: 6 days")
    expect(player.board.button("Open the shield")).to_be_disabled()
    player.menu("Resign")
    player.sees("your streak ends")
    player.press("Cancel")
    # Rows that each miss in another hole leave one code, which a review would offer as a puzzle.
    for hole in range(4):
        near = [*code[:hole], code[hole] % 6 + 1, *code[hole + 1 :]]
        player.board.type(f"{' '.join(map(str, near))} Enter")
        expect(player.board.rows).to_have_count(hole + 1)
    player.board.guess(code)
    check(player, "Streak: 7 days")
    player.page.reload()
    player.sees("Streak: 7 days")
    player.expect_status("Next code at 09:00")
    player.sees(re.compile(r"Row 5: \d+, including you"))
    player.sees(re.compile(r"Not cracked: [1-9]"))
    expect(player.button("Challenge a friend")).to_have_count(0)
    for onward in player.button("Share"), link(player, "Home"):
        expect(onward).to_be_in_viewport(ratio=1)
    player.press("Review")
    expect(player.sheet.locator(".takeaway")).to_be_visible()
    expect(player.page.locator("a[href*='/g/']")).to_have_count(0)
    player.press("Close")
    room = json.loads(player.stored("unfiled"))["value"]["seen"][0][:6]
    watcher = visit(f"/r/{room}?watch", viewport=smallest)
    check(watcher, "The pegs stay hidden")
    expect(watcher.board.rows).to_have_count(5)
    expect(watcher.page.get_by_role("img", name="The code: ")).to_have_count(0)
    expect(watcher.button("Review")).to_have_count(0)
    player.menu()
    for absent in ["Next", "Leave room", "Invite", "Mode and rules"]:
        expect(player.page.get_by_role("button", name=absent)).to_have_count(0)
    player.follow("Home")
    expect(link(player, "Daily code Cracked today Streak: 7 days")).to_be_visible()
    assert json.loads(player.stored("yourGames") or "{}").get("value", []) == []

    player.context.set_offline(True)
    for way in ["Daily code", "Vs computer"]:
        expect(link(player, f"{way} Needs a connection")).to_be_visible()
    player.context.set_offline(False)
    player.page.clock.set_fixed_time(today + DAY)
    player.page.reload()
    expect(link(player, "Same for everyone Streak: 7 days")).to_be_visible()


def test_a_reload_after_midnight_keeps_an_unfinished_daily_code(visit, server):
    day, code = todays_code(server)
    player = visit("/daily")
    player.board.guess([peg % 6 + 1 for peg in code])
    player.expect_status("Fill row 2")
    begun = json.loads(player.page.evaluate("sessionStorage['pegbreak:dailyRoom']"))["value"]
    player.open("/")
    yesterday = str((datetime.fromisoformat(day) - DAY).date())
    with closing(sqlite3.connect(server.folder / "rooms.sqlite3")) as database, database:
        query = "SELECT document FROM rooms WHERE id = ?"
        (saved,) = database.execute(query, (begun["id"],)).fetchone()
        aged = saved.replace(day.encode(), yesterday.encode())
        database.execute("UPDATE rooms SET document = ? WHERE id = ?", (aged, begun["id"]))

    player.open("/daily").expect_status("Fill row 2")
    expect(player.page.locator(".daily-chip")).to_contain_text("Yesterday's code")
    player.menu("Resign", "Resign")
    player.press("Play it")
    player.expect_status("Fill row 1")


def test_midnight_passes_in_an_open_daily_code(visit, server):
    day, code = todays_code(server)
    midnight = datetime.fromisoformat(day).replace(tzinfo=UTC) + DAY
    player = visit("/")
    player.page.clock.install(time=midnight - timedelta(minutes=10))
    player.open("/daily").board.type(f"{code[0]} {code[1]}")
    player.page.clock.fast_forward("11:00")
    expect(player.page.locator(".daily-chip")).to_contain_text("Yesterday's code")
    player.board.type(f"{code[2]} {code[3]} Enter")
    player.sees("Streak: 1 day")
    expect(player.button("Play it")).to_be_visible()
