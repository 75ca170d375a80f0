"""The daily code and its streak, in time zones, across midnight and on a second device."""

import json
import re

from playwright.sync_api import expect

from tests.browser.bots import bots_at
from tests.browser.visitor import check, seed

SMALLEST = {"width": 320, "height": 568}
LOS_ANGELES = "America/Los_Angeles"


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def miss(visitor, code, hole=0):
    near = [*code[:hole], code[hole] % 6 + 1, *code[hole + 1 :]]
    visitor.board.type(f"{' '.join(map(str, near))} Enter")
    expect(visitor.board.rows).to_have_count(hole + 1)


def as_the_same_player(visitor):
    return seed({"pegbreak:token": json.loads(visitor.stored("token"))})


def expect_streak(visitor, count):
    visitor.open("/").sees("Daily code")
    expect(link(visitor, f"Streak: {count} day")).to_be_visible()
    expect(visitor.open("/records").page.locator("main")).to_contain_text(
        re.compile(rf"Current streak\s*{count}")
    )


def test_the_daily_code_extends_a_released_streak(world):
    world.at("06T08:00+09:00")
    code = world.code_of("06")
    script = seed({"pegbreak:daily": {"version": 1, "value": {"day": "2127-01-04", "streak": 6}}})
    player = world.visit("/", "Asia/Tokyo", script=script, locale="en-GB", viewport=SMALLEST)
    check(player, "A new one every day")
    player.follow("Streak: 6 days")
    expect(player.board.button("Open the shield")).to_have_count(0)
    player.menu("Resign")
    player.sees("Your streak ends")
    player.press("Cancel")
    # Rows that each miss in another hole leave one code, which a review would offer as a puzzle.
    for hole in range(4):
        miss(player, code, hole)
    player.board.guess(code)
    check(player, "Streak: 7 days")
    player.page.reload()
    player.sees("Streak: 7 days")
    player.expect_status(re.compile("Next code at 0?0:00"))
    player.sees(re.compile(r"Row 5: 1, including you"))
    player.sees(re.compile(r"Not cracked: 1"))
    expect(player.button("Challenge a friend")).to_have_count(0)
    for onward in player.button("Share"), link(player, "Home"):
        expect(onward).to_be_in_viewport(ratio=1)
    player.press("Review")
    expect(player.sheet.locator(".takeaway")).to_be_visible()
    expect(player.page.locator("a[href*='/g/']")).to_have_count(0)
    player.press("Close")

    digest = player.until(lambda: json.loads(player.stored("digest"))["value"]["dailies"])
    watcher = world.visit(f"/r/{digest[0]['id'][:6]}?watch", "UTC", viewport=SMALLEST)
    check(watcher, "Pegs stay hidden")
    expect(watcher.board.rows).to_have_count(5)
    expect(watcher.page.get_by_role("img", name="The code: ")).to_have_count(0)
    expect(watcher.button("Review")).to_have_count(0)
    watcher.open("/Daily/2127-01-06).")
    check(watcher, "It opens when Jan 6 begins where you are")

    player.menu()
    for absent in ["Next", "Leave room", "Invite", "Change the game"]:
        expect(player.page.get_by_role("button", name=absent)).to_have_count(0)
    player.follow("Home")
    expect(link(player, "Daily code Cracked today Streak: 7 days")).to_be_visible()
    assert json.loads(player.stored("yourGames") or "{}").get("value", []) == []
    player.context.set_offline(True)
    world.at("07T00:00+09:00")
    expect(link(player, "Daily code Needs a connection Streak: 7 days")).to_be_visible()


def test_one_streak_turns_at_the_players_midnight_on_every_device(world):
    world.at("06T15:00-08:00")
    phone = world.visit("/daily", LOS_ANGELES)
    phone.board.guess(world.code_of("06"))
    phone.sees("Streak: 1 day")

    # The page is gone before it hears of the winning row.
    world.at("07T17:00-08:00")
    miss(phone.open("/daily"), code := world.code_of("07"))
    token, script = json.loads(phone.stored("token"))["value"], as_the_same_player(phone)
    phone.open("/healthz")
    with bots_at(world.site.url) as bot:
        winner = bot(token)
        winner.enter("room:daily", day="2127-01-07")
        winner.do("row:confirm", row=1, pegs=code)
    expect_streak(phone, 2)

    # In Sydney it is the 9th, while the 8th has hours to go in Los Angeles.
    world.at("09T08:00+11:00")
    laptop = world.visit("/daily", "Australia/Sydney", script=script)
    laptop.board.guess(world.code_of("09"))
    laptop.sees("Streak: 3 days")
    expect_streak(phone, 3)
    phone.open("/daily").board.guess(world.code_of("08"))
    phone.expect_status("Next code on Jan 10")
    expect_streak(laptop, 4)


def test_yesterdays_unfinished_code_is_offered_beside_todays(world):
    world.at("06T23:50-08:00")
    phone, code = world.visit("/daily", LOS_ANGELES), world.code_of("06")
    miss(phone, code)
    world.at("07T00:01-08:00")
    expect(phone.page.locator(".daily-chip")).to_contain_text("Yesterday’s code")
    phone.page.reload()
    phone.expect_status("Fill row 2")

    laptop = world.visit("/", LOS_ANGELES, script=as_the_same_player(phone))
    expect(link(laptop, "Yesterday’s code Unfinished")).to_be_visible()
    laptop.follow("Daily code")
    check(laptop, "Yesterday’s code is unfinished")
    laptop.board.guess(world.code_of("07"))
    laptop.sees("Streak: 1 day")
    laptop.sees("Yesterday’s code still counts for your streak")
    laptop.press("Play it")
    laptop.expect_status("Fill row 2")
    laptop.board.guess(code)
    laptop.sees("Streak: 2 days")

    laptop.follow("Past codes")
    check(laptop, "January 2127")
    expect(link(laptop, re.compile("^8 "))).to_have_count(0)
    laptop.press("Month before")
    laptop.follow("31 Not played #36889")
    laptop.expect_status("Fill row 1")
    laptop.page.go_back()
    laptop.sees("December 2126")
    laptop.press("Month after")
    laptop.follow("5 Not played")
    check(laptop, "A past day counts for no streak")
    laptop.board.guess(world.code_of("05"))
    laptop.expect_status("You cracked it")
    laptop.sees("A past day counts for no streak")
    expect_streak(laptop, 2)
    laptop.follow("Past codes")
    laptop.follow("5 Cracked late")
    laptop.board.expect_code(world.code_of("05"))
    laptop.open("/history").sees("played late")
    laptop.sees("#36894")


def test_an_imported_code_is_done_even_by_a_wrong_clock(world, tmp_path):
    world.at("06T12:00Z")
    first, code = world.visit("/daily", "UTC"), world.code_of("06")
    miss(first, code)
    first.board.guess(code)
    first.sees("Streak: 1 day")
    expect_streak(first, 1)
    with first.open("/link").page.expect_download() as download:
        first.press("Export")
    download.value.save_as(file := tmp_path / "export.json")

    second = world.visit("/link", "UTC")
    second.page.locator("input[type=file]").set_input_files(file)
    second.sees("Imported, with 1 new game")
    for wrong in "2127-03-01T12:00Z", "2126-03-01T12:00Z":
        second.context.clock.set_system_time(wrong)
        check(second.open("/daily"), "You have cracked this code")
        expect(second.board.rows).to_have_count(2)
        expect(link(second.open("/"), "Cracked today Streak: 1 day")).to_be_visible()
