"""A party as its host, a player and a spectator have it, and a challenge sent to a friend."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.visitor import check

PROJECTOR = {"width": 1280, "height": 720}
CODE = [1, 2, 3, 4]
SPILLING = """() => [...document.querySelectorAll("html, .projector > section")]
  .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.className)"""


def check_scene(projector, text):
    check(projector, text)
    assert projector.page.evaluate(SPILLING) == []


def entered(visitor):
    expect(visitor.page).to_have_url(re.compile(r"/r/\w{6}$"))
    return visitor.page.url[-6:]


def host_party(visit, rounds):
    host = visit(viewport=PROJECTOR)
    host.follow("Host a party")
    check(host, "Show the next screen to everyone")
    for _ in range(3 - rounds):
        host.page.get_by_role("button", name="Fewer").first.click()
    host.press("Create party")
    return host, entered(host)


def guests(bot, party, names):
    crowd = [bot() for _ in names]
    for guest, name in zip(crowd, names, strict=True):
        guest.do("party:join", party=party, name=name)
    return crowd


def play(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    return visitor.sit_down()


def standings(visitor):
    return visitor.page.get_by_role("list", name="Standings").get_by_role("listitem")


def test_a_party_from_the_lobby_to_the_podium_and_again(visit, bot):
    host, party = host_party(visit, rounds=2)
    crowd = guests(bot, party, ["Ana", "=1+1", "李雷", "W" * 40, *"ABCDEFGH"])
    player = visit(viewport={"width": 320, "height": 568}, color_scheme="dark")
    player.join(party.lower())
    check(player, "Join the party")
    check(play(player, "Ana"), "You are in, Ana (2)")
    check_scene(host, "13 players")
    host.sees("Ana (2)")

    host.press("Set the code")
    check(host, "The code stays covered")
    # A browser's shortcut is no peg, or the host would set a code that they do not know.
    host.page.keyboard.press("Control+5")
    host.page.keyboard.type("1234")
    host.sees("4 of 4 pegs entered")
    expect(host.sheet.locator(".covered-code .peg")).to_have_count(0)
    host.page.keyboard.press("Enter")
    player.board.guess([1, 1, 2, 2])
    player.board.expect_row(1, [1, 1, 2, 2], (1, 1))
    player.page.reload()
    player.board.guess(CODE)
    player.expect_status("Waiting for 12 players")
    player.board.expect_code(None)
    for guest in crowd[1:3]:
        guest.do("row:confirm", game=1, row=0, pegs=CODE)
    host.page.reload()
    check_scene(host, "3 of 13")
    host.sees(party)
    expect(host.page.locator(".peg")).to_have_count(0)

    host.press("End round", "End round")
    check_scene(host, "Rows needed")
    expect(host.page.get_by_role("img", name="red, blue, green, yellow")).to_be_visible()
    expect(standings(host)).to_have_count(10)
    check(player, "Place 3 of 13 · 11 points")
    expect(player.button("Challenge a friend")).to_have_count(0)
    player.press("Review")
    expect(player.sheet).to_contain_text("Accuracy")

    spectator = visit(f"/r/{party}?watch", viewport={"width": 1920, "height": 1080})
    check_scene(spectator, "Round 1 of 2")
    expect(spectator.page.get_by_role("button")).to_have_text(["Play", ""])

    host.press("Start round 2")
    expect(player.sheet).to_have_count(0)
    player.expect_status("Round 2 of 2")
    host.press("End round", "End round")
    check_scene(host, "Final results")
    podium = spectator.page.get_by_role("list", name="Podium").get_by_role("listitem")
    expect(podium).to_contain_text(["=1+1", "李雷", "Ana (2)"])

    with host.page.expect_download() as download:
        host.press("Download results")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        heading, *rows = csv.reader(file)
    assert heading[:4] == ["Rank", "Name", "Points", "Round 1 result"]
    assert len(rows) == 13
    assert [row[:5] for row in rows[:3]] == [
        ["1", "'=1+1", "12", "cracked", "1"],
        ["2", "李雷", "12", "cracked", "1"],
        ["3", "Ana (2)", "11", "cracked", "2"],
    ]

    host.press("Play again")
    player.sees("You are in, Ana")
    spectator.sees("1 player")
    assert entered(player) == entered(host) != party
    guests(bot, entered(host), [f"Surname {count}" for count in range(29)])
    host.sees("30 players")
    assert host.page.evaluate(SPILLING) == []


def test_the_host_locks_the_party_and_removes_a_player(visit, bot):
    host, party = host_party(visit, rounds=3)
    host.press("Start round 1")
    late = play(visit(f"/r/{party}"), "Troll")
    late.expect_status("Round 1 of 3")

    host.press("Lock")
    host.sees("Locked: nobody new can join")
    stranger = visit(f"/r/{party}")
    stranger.sees("Locked: nobody new can join")
    expect(stranger.button("Play")).to_be_disabled()

    host.press("Unlock", "Players")
    expect(stranger.button("Play")).to_be_enabled()
    check(host, "Troll")
    host.press("Remove Troll", "Remove")
    late.sees("The host removed you")
    host.sees("0 of 0")
    late.page.reload()
    late.sees("The host removed you")
    expect(late.button("Play")).to_be_disabled()

    # The host's list does not wait for a pause in the arrivals.
    for count in range(1, 10):
        guests(bot, party, [f"Guest {count}"])
        host.sees(f"0 of {count}")
        if host.button("Remove Guest 1").count():
            break
    assert count < 9


@pytest.mark.parametrize("kind", ["party", "challenge"])
def test_someone_who_tapped_watch_can_play_with_one_tap(visit, bot, kind):
    party = bot().do(f"{kind}:create", code=CODE)["party"]["id"]
    guest = visit(f"/r/{party}")
    guest.press("Watch")
    check(guest, "You are watching")
    expect(guest.button("Play")).to_be_in_viewport(ratio=1)
    guest.press("Play")
    expect(guest.page).to_have_url(f"/r/{party}")
    guest.page.reload()
    guest.sees("You are in" if kind == "party" else "Crack the code")


def test_a_code_set_for_friends_gives_each_one_try_and_its_maker_the_results(visit):
    maker = visit()
    maker.follow("Set a code for friends")
    check(maker, "You get a link to send")
    maker.page.get_by_label("Your name").fill("Ann")
    maker.board.set_code(CODE)
    challenge = entered(maker)
    check(maker, "Nobody has played yet")
    maker.open("/")

    friend = visit(f"/r/{challenge}")
    check(friend, "Ann challenges you")
    play(friend, "Bo").board.guess([1, 1, 2, 2])
    friend.board.expect_code(None)
    friend.menu("Resign", "Resign")
    friend.board.expect_code(CODE)
    friend.page.reload()
    check(friend, "0 of 1 cracked it")
    friend.board.expect_row(1, [1, 1, 2, 2], (1, 1))

    maker.follow(f"Challenge {challenge}")
    expect(standings(maker)).to_contain_text(["Bo"])
    check(maker, "0 of 1 cracked it")
    maker.page.route("**/*.js", lambda route: route.abort("internetdisconnected"))
    maker.press("Download results")
    maker.sees("The download did not start")


def test_a_friend_is_challenged_to_beat_a_finished_game(visit):
    player = visit("/play", script=saved_game(CODE))
    player.board.guess([1, 1, 2, 2])
    player.board.guess(CODE)
    player.press("Challenge a friend")

    friend = play(visit(f"/r/{entered(player)}"), "Bo")
    friend.board.guess(CODE)
    friend.expect_status("Place 1 of 2")
    friend.sees("Row 1: 1, including you")
    expect(standings(player)).to_contain_text([re.compile("Bo 1 row"), re.compile("2 rows")])
