"""Every finished game is kept once, and adds up to the statistics."""

import json
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.history import shelve
from tests.browser.visitor import check

GAMES = json.loads((Path(__file__).parents[1] / "fixtures/history-1.json").read_text())
CODE = [1, 2, 3, 4]
PERSIST = """navigator.storage = {
  persist: async () => localStorage.asked = true, persisted: async () => false,
};"""
FULL = """if (!localStorage.roomy) IDBObjectStore.prototype.put = () => {
  throw new DOMException("", "QuotaExceededError");
};"""


def games(visitor):
    return visitor.page.get_by_role("list", name="Games").get_by_role("link")


def expect_games(visitor, *texts):
    expect(games(visitor)).to_have_count(len(texts))
    expect(games(visitor)).to_contain_text(list(texts))


def test_a_game_is_kept_once_through_two_tabs_and_stays_deleted(visit):
    player = visit("/play", script=saved_game() + PERSIST)
    twin, history = player.new_tab("/play"), player.new_tab("/history")
    check(history, "No games yet")
    player.board.type("1 1 2 2 Enter")
    expect(player.board.rows).to_have_count(1)
    player.board.type("1 2 3 4 Enter")
    twin.expect_status("cracked")
    expect_games(history, "Cracked in 2 rows Alone · 4 pegs, 6 colours")
    player.until(lambda: player.page.evaluate("localStorage.asked"))

    history.page.get_by_role("button", name="Delete the game of").click()
    history.sees("No games yet")
    history.press("Undo")
    games(history).click()
    history.sees("Cracked in 2 rows")
    expect(history.board.root).to_be_visible()
    history.page.go_back()
    history.page.get_by_role("button", name="Delete the game of").click()
    history.sees("Game deleted")
    player.page.reload()
    player.press("Next game")
    player.menu("Resign")
    player.sheet.get_by_role("button", name="Resign").click()
    expect_games(history, "You gave up")


def test_games_that_ended_while_the_page_was_closed(visit, bot):
    breaker, host = bot(), bot()
    player = visit("/friend")
    breaker.join(player.create_room("Automatic")[3:], name="Fox")
    player.expect_status("Set your code")
    player.board.type("1 2 3 4 Enter")
    player.expect_status("Fox")
    party = host.do("party:create", settings={"rounds": 1})["party"]["id"]
    host.do("party:start", round=1, code=CODE)
    player.open(f"/r/{party}").sit_down().board.type("1 1 2 2 Enter")
    expect(player.board.rows).to_have_count(1)
    player.page.close()

    breaker.do("row:confirm", row=0, pegs=CODE)
    host.do("party:end", round=1)
    back = player.new_tab("/history")
    expect(games(back)).to_have_count(2)
    back.sees("Your code fell in 1 row Against Fox")
    back.sees("Out of time Party")


def test_with_storage_full_play_goes_on_and_the_game_is_kept_later(visit):
    player = visit("/play", script=saved_game() + FULL)
    player.board.type("1 2 3 4 Enter")
    player.sees("your history isn’t being kept")
    player.press("Next game")
    player.open("/history")
    expect(player.page.get_by_role("alert")).to_contain_text("full or blocked")
    player.page.evaluate("localStorage.roomy = true")
    player.page.reload()
    player.until(lambda: not json.loads(player.stored("ended"))["value"])
    expect_games(player, "Cracked in 1 row")
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_version_1_is_listed_filtered_and_summed_up(visit):
    player = visit("/", viewport={"width": 320, "height": 568}, color_scheme="dark")
    player.page.clock.set_fixed_time(datetime(2026, 12, 24, 12, tzinfo=UTC))
    shelve(player.page, GAMES)
    player.follow("History")
    check(player, "10 games")
    player.press("No, only here")
    for left in (9, 8):
        player.page.get_by_role("button", name="Delete the game of").first.click()
        expect(games(player)).to_have_count(left)
    player.sees("2 games deleted.")
    player.press("Undo")
    expect(games(player)).to_have_count(10)
    player.sees("Cracked in 1 row with hints")
    player.press("Delete these", "Delete these")
    player.sees("No games yet")
    player.press("Undo")
    player.page.get_by_label("Kind of game").select_option("Room")
    expect_games(player, "Won · Cracked in 4 rows Against <b>Fox", "Your code fell", "Lost")
    player.page.get_by_label("Rules").select_option("5 pegs, 8 colours")
    player.page.reload()
    expect_games(player, "Against Computer (Expert)")

    player.follow("Statistics")
    check(player, "Cracking codes")
    figures = player.page.get_by_role("definition")
    expect(figures).to_have_text(["7", "60%", "4.0", "4.3", "2", "2"])
    expect(player.page.get_by_role("list", name="Trend").get_by_role("listitem")).to_have_text(
        ["4", "5", "3"]
    )
    player.sees("<b>Fox 2 games")
    player.follow("Past codes")
    expect(player.page.get_by_role("link", name="21 Not cracked")).to_be_visible()
    assert player.stored("token") is None
