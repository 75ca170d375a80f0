"""A party as its host, a player and a spectator have it, and a challenge sent to a friend."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.devices import token_of
from tests.browser.visitor import check, seed

PROJECTOR = {"width": 1280, "height": 720}
CODE = [1, 2, 3, 4]
OTHER_CODE = [6, 6, 2, 5]
# The second row uses a colour that the first has ruled out.
WITH_A_SLIP = [[5, 5, 6, 6], [5, 1, 2, 3]]
SPILLING = """() => [...document.querySelectorAll(
    "html, .projector > section, .talk > *, .talk-words > *")]
  .filter((e) => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
  .map((e) => e.className)"""


def check_scene(projector, text):
    check(projector, text)
    assert projector.page.evaluate(SPILLING) == []


def entered(visitor):
    expect(visitor.page).to_have_url(re.compile(r"/r/\w{6}$"))
    return visitor.page.url[-6:]


def set_up(visit, title, rounds, **options):
    host = visit("/new?party", viewport=PROJECTOR, **options)
    host.page.get_by_label("Title").fill(title)
    host.press(*["Rounds: fewer"] * (3 - rounds))
    host.page.get_by_text("More", exact=True).click()
    return host


def choose_code(host, number, code):
    host.press(f"Choose the code of round {number}")
    host.page.keyboard.type("".join(map(str, code)) + "\n")


def guess(guest, number, *rows):
    for row, pegs in enumerate(rows):
        guest.do("row:confirm", game=number, row=row, pegs=pegs)


def downloaded(host):
    with host.page.expect_download() as download:
        host.press("Download results")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def listed(visitor, name):
    return visitor.in_front.get_by_role("list", name=name, exact=True).get_by_role("listitem")


def guests(bot, party, names):
    crowd = [bot() for _ in names]
    for guest, name in zip(crowd, names, strict=True):
        guest.do("party:join", party=party, name=name)
    return crowd


def play(visitor, name):
    visitor.page.get_by_label("Your name").fill(name)
    return visitor.sit_down()


def test_a_prepared_lesson_from_the_lobby_to_the_podium_and_again(visit, bot):
    host = set_up(visit, "Class 3B", rounds=2)
    choose_code(host, 1, CODE)
    check(host, "1 chosen code")
    expect(host.page.locator(".chosen-codes .peg")).to_have_count(0)
    host.press("Invite the players")
    party = entered(host)
    names = ["Ana", "=1+1", "李雷", "W" * 40, *(f"Surname {count}" for count in range(25))]
    crowd = guests(bot, party, names)
    player = visit(viewport={"width": 320, "height": 568}, color_scheme="dark")
    player.join(party.lower())
    check(player, "Class 3B")
    check(play(player, "Ana"), "You are in, Ana (2)")
    check_scene(host, "30 players")

    host.press("Lock", "Start round 1")
    host.sees("Get ready")
    player.board.guess([1, 1, 2, 2])
    player.board.expect_row(1, [1, 1, 2, 2], (1, 1))
    player.page.reload()
    player.board.guess(CODE)
    player.expect_status("Waiting for 29 players")
    player.board.expect_code(None)
    guess(crowd[1], 1, CODE)
    guess(crowd[2], 1, CODE)
    host.page.reload()
    check_scene(host, "3 of 30")
    expect(listed(host, "Just cracked it")).to_contain_text(["李雷", "=1+1", "Ana (2)"])
    host.press("Players")
    guess(crowd[5], 1, *WITH_A_SLIP)
    stuck = re.compile("Surname 1 .*Playing, 2 rows so far 1 slip")
    expect(listed(host, "Players").first).to_have_text(stuck)
    check(host, "A slip is a row")
    expect(host.page.locator(".peg")).to_have_count(0)
    host.press("Close")
    expect(listed(host, "Boards").nth(5).get_by_role("img")).to_have_accessible_name(
        "Playing, 2 rows so far"
    )

    host.press("End round", "End round")
    check_scene(host, "Rows needed")
    expect(host.page.get_by_role("img", name="red, blue, green, yellow")).to_be_visible()
    deciding = host.page.get_by_role("img", name="Time breaks ties")
    expect(deciding).to_have_count(2)
    host.press("Talk it through")
    host.choose("A common slip")
    host.sees("256 codes left")
    host.page.keyboard.press("ArrowRight")
    check_scene(host, "1 player used a peg that was already out")
    expect(host.page.get_by_text("Surname 1")).to_have_count(0)

    check(player, "Place 3 of 30 · 11 points")
    expect(player.button("Challenge a friend")).to_have_count(0)
    player.press("Standings. You have 11 points", "李雷")
    check(player, "The first row hit")
    assert '"told":true' not in (player.stored("keeping") or "")
    spectator = visit(f"/r/{party}?watch", viewport={"width": 1920, "height": 1080})
    spectator.press("Ana (2)")
    check_scene(spectator, "208 codes left")

    host.press("Set the code")
    check(host, "The code stays covered")
    # A browser's shortcut is no peg, or the host would set a code that they do not know.
    host.page.keyboard.press("Control+5")
    host.page.keyboard.type("6625")
    host.sees("4 of 4 pegs entered")
    host.page.keyboard.press("Enter")
    player.expect_status("Fill row 1")
    expect(player.sheet).to_have_count(0)
    guess(crowd[2], 2, OTHER_CODE)
    player.menu()
    player.follow("Home")
    player.press("Leave the party")
    expect(player.page).to_have_url("/")
    player.sees("Your games are kept on this server")
    expect(listed(host, "Boards").last.get_by_role("img")).to_have_accessible_name("Left")
    host.press("End round")
    host.sees("getting no points: 28")
    host.press("End round")
    check_scene(host, "Final results")
    expect(listed(spectator, "Final results")).to_contain_text(["李雷", "=1+1", "Ana (2)"])

    lines = downloaded(host)
    assert len(lines) == 31
    assert [line[:5] for line in lines[:4]] == [
        ["Rank", "Name", "Points", "Round 1 result", "Round 1 rows"],
        ["1", "李雷", "24", "cracked", "1"],
        ["2", "'=1+1", "12", "cracked", "1"],
        ["3", "Ana (2)", "11", "cracked", "2"],
    ]

    host.press("Play again", "Set-up")
    host.press("Change")
    host.choose("Nano3")
    host.press("Done", "Save")
    spectator.sees("2 rounds · 3 pegs")
    host.sees("Locked: nobody new can join")
    # The old party keeps its result, and only offers the new one.
    player.open(f"/r/{party}")
    check(player, "Place 3 of 30")
    player.press("Go there")
    play(player, "Ana").sees("You are in, Ana")
    assert entered(player) == entered(host) != party
    visit(f"/r/{party}").sees("Locked: nobody new can join")

    host.open("/history")
    host.follow("Hosted")
    host.follow("Class 3B")
    check(host, "30 players")
    assert downloaded(host) == lines
    host.follow("Use this set-up again")
    host.sees("chosen code")


def test_teams_with_hidden_names_on_a_stream(visit, bot):
    host = set_up(visit, "Quiz", rounds=1, reduced_motion="no-preference")
    host.page.get_by_role("group", name="Teams").get_by_role("radio", name="2").check()
    for switch in ["Hidden names", "I play too", "Hide the ID"]:
        host.page.get_by_label(switch).check()
    host.page.get_by_label("Your name").fill("Teacher")
    addresses = []
    host.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    host.press("Invite the players")
    host.sees("The ID is hidden")
    [held] = bot(token_of(host)).do("seat:list")["parties"]
    party = held["party"]
    guests(bot, party, ["Wilhelmina"])
    late = play(visit(f"/r/{party}"), "Troll")
    check(late, "Your team: Red Hearts")
    nickname = late.page.get_by_text("The others see you as").inner_text()[22:-1]

    def shows_no_secret(text):
        host.sees(text)
        assert not re.search(f"Teacher|Wilhelmina|Troll|Tom|{party}", host.page.content())

    host.page.reload()
    shows_no_secret(nickname)
    host.press("Players", f"Remove {nickname}")
    late.sees("The host removed you")
    shows_no_secret("Bring back")
    host.press("Undo")
    late.sees("You are in")
    host.page.get_by_label("Show the real names").check()
    host.press("Rename Troll")
    host.page.get_by_label("Name", exact=True).fill("Tom")
    host.page.keyboard.press("Enter")
    expect(listed(host, "Players")).to_contain_text(["Teacher", "Wilhelmina", "Tom"])
    expect(late.page.get_by_label("Your name")).to_have_count(0)
    host.press("Close", "Players")
    shows_no_secret(f"{nickname}")

    host.press("Close", "Start round 1")
    host.board.guess(CODE)
    host.menu("Big screen")
    shows_no_secret("have cracked it")
    host.press("End round", "End round")
    shows_no_secret("Final results")
    assert {line[1] for line in downloaded(host)} == {"Name", "Teacher", "Wilhelmina", "Tom"}
    host.press("Play again")
    late.sees("You are in")
    assert {address.rpartition("/")[2] for address in addresses} <= {"new?party", "hidden"}
    host.press("Show the ID")
    assert entered(host) == entered(late) != party


def test_the_bell_goes_and_the_host_finishes_early(visit):
    host = set_up(visit, "الصف 5B", 3)
    choose_code(host, 1, CODE)
    host.press("Invite the players")
    pupil = play(visit(f"/r/{entered(host)}"), "Ana")
    host.press("Start round 1")
    pupil.board.guess(CODE)
    check_scene(host, "1 of 1 cracked it")
    host.press("Finish here", "Final results")
    expect(listed(host, "Final results")).to_contain_text(["Ana"])
    pupil.expect_status("You win")
    host.open("/history?hosted").sees("الصف 5B")


def test_homework_is_played_round_by_round_and_its_set_up_reaches_another_device(visit, bot):
    host = set_up(visit, "Week 1", rounds=2)
    host.choose("Any time")
    choose_code(host, 1, CODE)
    choose_code(host, 2, OTHER_CODE)
    host.press("Invite the players")
    party = entered(host)
    guess(guests(bot, party, ["Cy"])[0], 1, *WITH_A_SLIP)

    pupil = play(visit(f"/r/{party}"), "Bo")
    pupil.board.guess(CODE)
    pupil.board.expect_code(CODE)
    check(pupil, "Open until")
    pupil.press("Next round")
    pupil.board.guess([1, 1, 2, 2])
    pupil.board.rows.first.wait_for()
    pupil.open("/")
    pupil.page.get_by_role("link", name=re.compile(r"Week 1.*\w{3}.* Challenge")).click()
    pupil.expect_status("Round 2 of 2")
    pupil.board.guess(OTHER_CODE)
    pupil.expect_status("Place 1 of 2 · 23 points")

    check(host, "1 of 2 finished")
    expect(listed(host, "Players")).to_contain_text(["Round 1 of 2 Playing", "Cracked in 2 rows"])
    host.press("End challenge", "End challenge", "Big screen")
    expect(listed(host, "Final results")).to_contain_text(["Bo"])

    token = {"pegbreak:token": {"version": 1, "value": token_of(host)}}
    other = visit("/new?party", script=seed(token))
    other.page.get_by_label("Use an earlier set-up").select_option(index=1)
    expect(other.page.get_by_label("Title")).to_have_value("Week 1")
    other.press("Change")
    other.choose("Nano3")
    other.press("Done", "Invite the players")
    check(other, "The code of round 1 does not fit these rules")


@pytest.mark.parametrize("kind", ["party", "challenge"])
def test_someone_who_tapped_watch_can_play_with_one_tap(visit, bot, kind):
    party = bot().do(f"{kind}:create", code=CODE)["party"]["id"]
    guest = visit(f"/r/{party}")
    guest.press("Watch")
    check(guest, "You can play too")
    expect(guest.button("Play")).to_be_in_viewport(ratio=1)
    guest.press("Play")
    expect(guest.page).to_have_url(f"/r/{party}")
    guest.page.reload()
    guest.sees("You are in" if kind == "party" else "Crack the code")


def test_a_code_set_for_friends_gives_each_one_try_and_its_maker_the_results(visit):
    maker = visit()
    maker.through("With a group", "Set a code")
    check(maker, "You get a link to send")
    for preset, pegs in ("Nano3", 3), ("Mini4", 4):
        maker.press("Rules")
        maker.choose(preset)
        maker.press("Close")
        maker.board.expect_holes([None] * pegs)
    maker.page.get_by_label("Your name").fill("Ann")
    maker.board.set_code(CODE)
    challenge = entered(maker)
    check(maker, "Nobody has played yet")
    maker.open("/")
    maker.follow("You host")

    friend = visit(f"/r/{challenge}")
    check(friend, "Ann challenges you")
    play(friend, "Bo").board.guess([1, 1, 2, 2])
    friend.board.expect_code(None)
    expect(listed(maker, "Players")).to_contain_text([re.compile("Bo.*Playing, 1 row so far")])
    friend.menu("Resign", "Resign")
    friend.board.expect_code(CODE)
    friend.page.reload()
    check(friend, "0 of 1 cracked it")
    friend.board.expect_row(1, [1, 1, 2, 2], (1, 1))

    check(maker, "Not cracked after 1 row")
    maker.page.route("**/*.js", lambda route: route.abort("internetdisconnected"))
    maker.press("Download results")
    maker.sees("The download failed")


def test_a_finished_game_becomes_one_challenge_under_its_players_name(visit):
    player = visit("/play", script=saved_game(CODE))
    player.board.guess([1, 1, 2, 2])
    player.board.guess(CODE)
    player.press("Challenge a friend")
    player.page.get_by_label("Your name").fill("Ann")
    player.press("Create challenge")
    challenge = entered(player)
    expect(listed(player, "Players")).to_contain_text(["Ann"])
    expect(player.button("Remove Ann")).to_have_count(0)

    player.page.go_back()
    player.page.evaluate("navigator.share = async ({ text }) => { window.shared = text }; 0")
    player.press("Share")
    assert player.page.evaluate("shared").endswith(f"/r/{challenge}")
    player.follow("Challenge a friend")
    assert entered(player) == challenge

    friend = play(visit(f"/r/{challenge}"), "Bo")
    friend.board.guess([5, 5, 6, 6])
    friend.board.guess(CODE)
    friend.expect_status("Place 1 of 2")
    friend.press("Standings. You have 11 points")
    expect(listed(friend, "Standings")).to_contain_text(["1 Ann", "1 Bo"])
    friend.press("Ann")
    expect(friend.page.get_by_role("dialog", name="Ann")).to_contain_text("208 left")
