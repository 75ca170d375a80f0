"""The history follows the player by itself. test_page_sync.py has its rules."""

import json
import secrets

from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.history import shelve
from tests.browser.test_history import GAMES, expect_games, games
from tests.browser.visitor import TO_BACKGROUND, check, seed
from tests.support.players import new_code
from tests.support.processes import Server

TOLD = "Your games are kept on this server"
NO_INDEXED_DB = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') };"


def two_devices(bot):
    """Return a script for each device of one player."""
    tokens, code = [secrets.token_hex(20) for _ in range(2)], new_code()
    ends = [bot(token) for token in tokens]
    for end, command in zip(ends, ("link:open", "link:join"), strict=True):
        end.do(command, code=code)
    for end in ends:
        end.do("link:confirm")
    return [seed({"pegbreak:token": {"version": 1, "value": token}}) for token in tokens]


def note_sockets(visitor):
    sockets = []
    visitor.page.on("websocket", lambda socket: sockets.append(socket))
    return sockets


def test_play_settings_and_deletions_follow_also_after_a_lost_network(visit, bot):
    first, second = two_devices(bot)
    phone = visit("/play", script=first + saved_game())
    tablet = visit("/", script=second + NO_INDEXED_DB)
    phone.board.type("1 1 2 2 Enter")
    tablet.follow("Continue")
    tablet.board.expect_row(1, [1, 1, 2, 2], (1, 1))
    tablet.board.type("1 2 3 4 Enter")
    phone.expect_status("cracked")
    tablet.sees(TOLD)

    tablet.open("/history")
    phone.press("Next game")
    phone.context.set_offline(True)
    phone.menu("Resign")
    phone.sheet.get_by_role("button", name="Resign").click()
    phone.expect_status("resigned")
    phone.context.set_offline(False)
    expect_games(tablet, "You gave up", "Cracked in 2 rows")

    phone.open("/").press("Settings")
    phone.choose("Dark")
    expect(tablet.page.locator("html")).to_have_attribute("data-theme", "dark")
    phone.open("/history").page.get_by_role("button", name="Delete the game of").first.click()
    expect_games(tablet, "Cracked in 2 rows")
    phone.press("Undo")
    expect_games(tablet, "You gave up", "Cracked in 2 rows")
    check(phone.open("/link"), "All your games are here and on the server")


def test_another_game_under_way_is_offered_and_replaces_nothing(visit, bot):
    first, second = two_devices(bot)
    phone = visit("/play", script=first + saved_game())
    tablet = visit("/play", script=second + saved_game().replace("local-1", "local-2"))
    phone.board.type("1 1 2 2 Enter")
    tablet.board.type("3 3 4 4 Enter")
    check(tablet, "Your other game is at row 2")
    for pegs in ([1, 1, 2, 2], [3, 3, 4, 4]):
        tablet.press("Switch")
        tablet.board.expect_row(1, pegs, (1, 1))


def test_a_device_connects_once_it_has_a_game_and_only_while_it_is_seen(visit):
    player = visit("/", script=saved_game())
    sockets = note_sockets(player)
    player.open("/play").board.type("1 1 2 2 Enter")
    expect(player.board.rows).to_have_count(1)
    assert (sockets, player.stored("token")) == ([], None)
    player.board.type("1 2 3 4 Enter")
    player.sees(TOLD)
    player.page.evaluate(TO_BACKGROUND, True)
    player.until(lambda: sockets[0].is_closed())
    player.page.evaluate(TO_BACKGROUND, False)
    player.until(lambda: len(sockets) == 2)

    # The cookie stays.
    player.page.evaluate("localStorage.clear(), void indexedDB.deleteDatabase('pegbreak-history')")
    expect_games(player.open("/history"), "Cracked in 2 rows")


def test_a_releases_history_waits_for_a_yes(visit, bot):
    first, second = two_devices(bot)
    unfiled = {"version": 1, "value": {"ended": GAMES[:1]}}
    old = visit("/healthz", script=first)
    old.expected_errors.append("404")
    shelve(old.page, GAMES[1:])
    old.page.evaluate("(text) => localStorage['pegbreak:unfiled'] = text", json.dumps(unfiled))
    check(old.open("/"), "Keep your earlier games on the server too?")
    new = visit("/link", script=second)
    new.sees("All your games are here and on the server")
    new.open("/history").sees("No games yet")
    old.press("Yes")
    expect(games(new)).to_have_count(len(GAMES))
    expect(old.button("Yes")).to_have_count(0)


def test_a_full_server_is_named_and_the_game_waits(visit, tmp_path):
    with Server(tmp_path, "--limit", "history_bytes=1") as full:
        player = visit("/play", server=full, script=saved_game())
        player.board.type("1 2 3 4 Enter")
        player.sees("The server is full. For now, 1 game is on this device only")
        expect_games(player.open("/history"), "Cracked in 1 row")
        player.page.close()
