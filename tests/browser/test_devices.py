"""One player on several devices, back after a wipe, and gone without a trace."""

import json
import re
import secrets

from playwright.sync_api import expect

from tests.browser.chromium import HOST
from tests.browser.devices import confirm, shown_code, token_of
from tests.browser.visitor import Visitor, check, seed
from tests.support.players import new_code
from tests.support.processes import Server

ANDROID = "Mozilla/5.0 (Linux; Android 14) Chrome/130.0 Mobile Safari/537.36"
SOLO_CODE = "JSON.parse(localStorage['pegbreak:game:solo']).value.opening.code.join(' ')"


def resign(player):
    player.menu("Resign")
    player.sheet.get_by_role("button", name="Resign").click()
    player.expect_status("resigned")


def expect_games(player, count):
    expect(player.open("/history").page.locator(".history-games a")).to_have_count(count)


def erase_storage(player):
    """As Safari does, with no page open."""
    player.page.goto("about:blank")
    what = {"origin": player.origin, "storageTypes": "local_storage,indexeddb"}
    player.context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", what)


def test_two_devices_are_one_player_until_one_is_removed(visit):
    laptop = visit("/play", viewport={"width": 320, "height": 568})
    laptop.let_others_watch()
    resign(laptop)
    laptop.open("/").press("Settings")
    laptop.follow("Your devices")
    check(laptop, "This device")
    laptop.press("Link a device")
    link = f"/link#{shown_code(laptop)}"
    expect(laptop.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    check(laptop, "Linked devices are one player")

    phone = visit(link, user_agent=ANDROID)
    phone.sees("Go on only if both are yours")
    phone.page.reload()
    phone.press("Link this device")
    check(laptop, "the other (Chrome, Android) become one player")
    phone.press("Confirm")
    laptop.press("No, stop")
    check(phone, "One device did not confirm")
    phone.open(link).press("Link this device")
    phone.sees("That key is wrong")

    laptop.press("Show a new key")
    phone.open("/").join(shown_code(laptop).lower())
    phone.press("Link this device")
    confirm(laptop, phone)
    phone.press("Done")
    lines = phone.page.locator(".your-games li")
    expect(lines).to_have_count(1)
    laptop.open("/friend").choose("Duel")
    room = laptop.create_room(name="Fox")
    expect(lines).to_have_count(2, timeout=5000)
    phone.follow(room[3:])
    phone.sees("Waiting for a player")
    expect_games(phone, 1)

    removed = token_of(phone)
    laptop.open("/link").press("Remove Chrome, Android", "Remove")
    check(phone, "This device was removed from your devices")
    expect_games(phone, 0)
    phone.open(room).sees("Fox invites you")
    assert token_of(phone) != removed
    expect(laptop.page.locator(".device-list li")).to_have_count(1)
    expect_games(laptop, 1)


def test_tokens_that_no_browser_has_used_take_one_place_and_go_together(visit, bot):
    token = secrets.token_hex(20)
    for _ in range(2):
        ends, key = (bot(token), bot()), new_code()
        for end, command in zip(ends, ("link:open", "link:join"), strict=True):
            end.do(command, code=key)
        for end in ends:
            end.do("link:confirm")
    player = visit("/link", script=seed({"pegbreak:token": {"version": 1, "value": token}}))
    places = player.page.locator(".device-list li")
    expect(places).to_have_text([re.compile("This device"), re.compile("Programs and earlier")])
    player.press("Remove Programs and earlier versions", "Remove")
    expect(places).to_have_count(1)


def test_a_browser_with_only_its_cookie_is_the_same_player(visit):
    player = visit("/daily")
    resign(player)
    room = player.open("/friend").create_room(name="Fox")
    token = token_of(player)
    player.open("/link").sees("All your games are here and on the server")

    erase_storage(player)
    player.open("/daily").expect_status("resigned")
    expect_games(player, 1)
    player.open("/").press("Settings")
    expect(player.page.get_by_label("Your name")).to_have_value("Fox")

    erase_storage(player)
    asked = []
    player.expected_errors.append("ERR_FAILED")
    player.page.route("**/api/cookie", lambda route: (asked.append(1), route.abort()))
    player.open(room).until(lambda: len(asked) > 2)
    assert player.stored("token") is None
    player.page.unroute("**/api/cookie")
    player.sees("Waiting for a player")
    assert token_of(player) == token
    assert player.page.evaluate("document.cookie") == ""


def test_a_recovery_key_outlasts_a_device_left_clean_but_not_forgetting(visit):
    player = visit("/friend")
    room = player.create_room(name="Fox")
    player.open("/play").board.type("")
    for _ in range(5):
        player.board.type(f"{player.page.evaluate(SOLO_CODE)} Enter")
        player.press("Next game")
    player.open("/link").press("Leave this device clean")
    check(player, "will be lost for good")

    player.open("/").press("Get one")
    check(player, "It is shown only now")
    with player.page.expect_download() as saving:
        player.press("Save")
    saved = saving.value.path().read_text()
    assert player.page.locator(".recovery-code").inner_text() in saved

    other_tab = player.new_tab(room)
    other_tab.sees("Waiting for a player")
    player.press("Close", "Leave this device clean")
    player.sees("only your recovery key can bring")
    token = token_of(player)
    player.press("Erase and leave")
    check(player, "Nothing of yours is left in this browser")
    other_tab.sees("Play now")
    left = json.dumps(player.context.storage_state(indexed_db=True))
    assert not any(trace in left for trace in (token, "Fox", room[3:], "guesses")), left

    player.join(saved.replace("\n", " "))
    player.press("Bring my games", "Remove a lost device")
    player.sees("This device")
    player.open("/").sees(f"Room {room[3:]}")
    expect(player.button("Get one")).to_have_count(0)
    expect_games(player, 5)

    player.open("/link").press("Forget me", "Delete it all")
    player.sees("You have been forgotten")
    expect_games(player, 0)
    player.open("/").join(saved.split()[0].lower().replace("-", " "))
    player.press("Bring my games")
    check(player, "is wrong, or a newer one")


def test_another_name_of_the_server_takes_the_player_to_the_public_one(browser, tmp_path):
    server = Server(tmp_path)
    public, other = f"http://{HOST}:{server.port}", server.url
    server.flags = ("--public-url", public)
    with server, browser.new_context(base_url=other, reduced_motion="reduce") as context:
        player = Visitor(context, other, []).open("/watch")
        player.press("Go there")
        expect(player.page).to_have_url(f"{public}/watch")

        room = player.open("/play").let_others_watch()
        resign(player)
        check(player, f"This site’s address is {HOST}:{server.port}")
        player.press("Go there")
        player.sees("Your games at both addresses")
        link = player.page.url
        player.press("Bring my games", "Done")
        expect(player.page).to_have_url(public + room)
        player.expect_status("You resigned")
        expect(player.button("Go there")).to_have_count(0)
        expect(player.open(f"{public}/history").page.locator(".history-games a")).to_have_count(1)

        player.open(link).press("Bring my games")
        player.sees("This link has been used already")
        player.press("Close")
        expect(player.page.locator(".device-list li")).to_have_count(2)
