"""Hints during a game, and the review and sharing after it."""

from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.bots import bots_at
from tests.browser.visitor import DESKTOP

DARK_DESKTOP = {"viewport": DESKTOP, "color_scheme": "dark"}
NOTE_COPIES = "addEventListener('copy', ({ target }) => { window.copied = target.value; });"
NOTE_SHARES = "navigator.share = async ({ text }) => { window.shared = text; };"


def check(visitor):
    assert visitor.accessibility_violations() == []
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def play(visitor, *rows):
    for row in rows:
        played = visitor.board.rows.count()
        visitor.board.type(f"{' '.join(row)} Enter")
        expect(visitor.board.rows.nth(played)).to_contain_text("in the right place")


def open_row(visitor, number):
    row = visitor.page.locator(".review-rows > li").nth(number - 1)
    row.get_by_role("button").click()
    return row


def test_hints_count_warn_and_suggest_and_cost_the_record(visit):
    player = visit("/play", script=saved_game(record=9) + NOTE_SHARES)
    hints = player.page.get_by_role("region", name="Hints")
    player.press("Hints", "Cancel")
    assert "hinted" not in player.stored("values")
    player.press("Hints", "Show hints")
    expect(hints).to_contain_text("1,296 codes left")

    player.context.set_offline(True)
    play(player, "1122")
    expect(hints).to_contain_text("208 codes left")
    player.board.type("1 1 3 3")
    expect(hints).to_contain_text("Row 1 got 1 peg in the right place. If this were the code")
    player.press("Suggest a guess")
    expect(hints).to_contain_text("A suggestion needs a connection.")
    player.context.set_offline(False)
    suggestion = hints.get_by_role("button", name="Place")
    suggestion.click()
    pegs = [int(peg.get_attribute("data-peg")) for peg in suggestion.locator(".peg").all()]
    player.board.expect_holes(pegs)
    check(player)
    player.page.emulate_media(color_scheme="dark")
    check(player)

    player.page.reload()
    player.board.type("1 2 3 4")
    expect(hints).to_contain_text("This could be the code")
    player.press("Check")
    player.sees("Played with hints")
    player.press("Share")
    assert "Cracked on row 2 of 12 · with hints" in player.page.evaluate("shared")
    player.button("Next game").click()
    expect(player.page.get_by_label("Record: 9 rows")).to_be_visible()
    expect(player.button("Hints")).to_have_attribute("aria-pressed", "false")


def test_the_longest_suggestion_fits_the_narrowest_screen(visit):
    game = saved_game([1, 2, 3, 4, 5, 6], pegs=6, colors=9)
    player = visit("/play", script=game, viewport={"width": 320, "height": 568})
    player.press("Hints", "Show hints", "Suggest a guess")
    button = player.page.get_by_role("region", name="Hints").get_by_role("button", name="Place")
    expect(button.locator(".peg")).to_have_count(6)
    frame = button.bounding_box()
    edge = frame["x"]
    for peg in button.locator(".peg").all():
        box = peg.bounding_box()
        assert box["x"] >= edge
        assert box["height"] <= frame["height"]
        edge = box["x"] + box["width"]
    assert edge < frame["x"] + frame["width"] <= 320


def test_a_solo_room_offers_hints_but_the_daily_code_does_not(visit):
    player = visit("/play")
    player.let_others_watch()
    player.press("Hints", "Show hints")
    player.sees("1,296 codes left")
    player.open("/daily")
    expect(player.board.hole(1)).to_be_enabled()
    expect(player.button("Hints")).to_have_count(0)


def test_a_review_on_a_phone_survives_trouble_and_explains_each_row(visit):
    player = visit("/play", script=saved_game() + NOTE_COPIES)
    player.expected_errors.append("429")
    play(player, "1122", "3456", "1243", "1234")
    player.page.route("**/api/review", lambda route: route.fulfill(status=429), times=1)
    player.press("Review")
    player.sees("The solver is busy")
    player.context.set_offline(True)
    player.press("Try again")
    player.sees("The review needs a connection.")
    player.context.set_offline(False)

    expect(open_row(player, 1)).to_contain_text("From 1,296 codes to 208")
    expect(open_row(player, 3).get_by_role("img", name="red, blue, green, yellow")).to_be_visible()
    probe = open_row(player, 2)
    expect(probe).to_contain_text("Row 1 got 2 colours right. If this were the code")
    expect(probe.get_by_role("row", name="Solver")).to_be_visible()
    check(player)

    player.press("Close", "Share")
    player.sees("Result copied.")
    grid = ["⚫⚪", "⚪⚪", "⚫⚫⚪⚪", "⚫⚫⚫⚫"]
    link = f"{player.origin}/g/6x12-1234-1122-3456-1243-1234"
    assert player.page.evaluate("copied").split("\n")[2:] == [*grid, link]
    player.menu("Review")
    player.sees("208 left")


def test_a_spectator_reviews_both_boards_of_a_duel(visit, server):
    with bots_at(server.url) as connect:
        ann, bob = connect(), connect()
        room = ann.create("Ann", mode="duel")
        bob.join(room, name="Bob")
        for bot in (ann, bob):
            bot.do("code:set", code=[1, 2, 3, 4])
        watcher = visit(f"/r/{room}?watch", **DARK_DESKTOP)
        ann.do("row:confirm", row=0, pegs=[1, 2, 3, 4])
        bob.do("row:confirm", row=0, pegs=[5, 5, 6, 6])
        watcher.expect_status("Ann is ahead Cracked in 1 row")
        expect(watcher.page.get_by_role("button", name="Review")).to_have_count(0)
        bob.do("game:resign")
        watcher.press("Review")

        expect(open_row(watcher, 1)).to_contain_text("The right one of 1,296 codes")
        watcher.page.get_by_label("Whose board").select_option(label="Bob")
        expect(open_row(watcher, 1)).to_contain_text("From 1,296 codes to 256")
        check(watcher)
