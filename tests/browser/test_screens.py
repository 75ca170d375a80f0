"""The screens around a game."""

from playwright.sync_api import expect

from tests.browser.visitor import BLOCK_STORAGE, check

ON_HOME = ["Daily code", "Play now", "Alone", "With a friend", "With a group"]


def test_dead_ends_offer_a_way_on(visit):
    visitor = visit("/r/ZZZZZZ")
    visitor.sees("No such room")
    visitor.page.get_by_role("link", name="Create a new room").click()
    visitor.sees("Send a link")
    visitor.expected_errors.append("404")
    visitor.open("/nowhere").sees("There is no page at this address")


def test_home_fits_a_small_phone_however_much_waits(visit, bot):
    player = visit()
    doors = [player.page.get_by_role("link", name=name) for name in ON_HOME]
    for door in doors:
        expect(door).to_be_in_viewport(ratio=1)

    for _ in range(5):
        player.open(f"/r/{bot().create('Ann', mode='duel', pace='relaxed')}").sit_down()
    waiting = player.open("/").page.get_by_role("link", name="Your move")
    expect(player.button("Show all 5")).to_be_visible()
    for link in [*doors, waiting.last]:
        expect(link).to_be_in_viewport(ratio=1)
    player.press("Show all 5")
    expect(waiting).to_have_count(5)

    leader = bot()
    club = leader.do("club:create", title="Maths")["club"]["id"]
    for week in "1234":
        leader.do("party:create", club=club, title=f"Week {week}")
    player.open(f"/c/{club}").page.get_by_label("Your name").fill("Bo")
    player.press("Join the club")
    player.sees("Week 1")
    weeks = player.open("/").page.get_by_role("link", name="Week")
    expect(player.button("Show all 10")).to_be_visible()
    for link in [*doors, waiting, weeks]:
        expect(link).to_be_in_viewport(ratio=1)
    player.press("Show all 10")
    expect(weeks).to_have_count(4)


def test_released_addresses_open_their_doors(visit):
    visitor = visit()
    for path, words in {
        "/new": "Send a link",
        "/new?listed": "Listed",
        "/new?computer": "Play the computer",
        "/new?party": "Rounds",
        "/new?challenge": "Set a code",
        "/watch": "Watch or join",
        "/puzzle": "Only one code fits",
        "/group": "Every day",
    }.items():
        check(visitor.open(path), words)


def test_two_taps_on_a_door_make_one_room(visit):
    host = visit("/group")
    host.page.get_by_role("button", name="A race").dblclick()
    host.room_path()
    host.sees("Waiting for a player")
    expect(host.open("/").page.locator(".your-games li")).to_have_count(1)


def test_back_closes_a_sheet_and_otherwise_leaves_the_screen_in_one_step(visit):
    player = visit()
    page, home = player.page, f"{player.origin}/"
    player.follow("Play now")
    game = page.url
    page.route("**/SettingsSheet*.js", lambda _never_answered: None)
    for sheet in "Settings", "How to play":
        player.menu(sheet)
        page.go_back()
        expect(player.sheet).to_have_count(0)
        expect(page).to_have_url(game)

    player.menu("Close")
    page.reload()
    player.expect_status("Fill row 1")
    page.go_back()
    expect(page).to_have_url(home)

    player.follow("Play now")
    player.menu()
    player.follow("Home")
    player.sees("Join a game")
    page.go_back()
    player.expect_status("Fill row 1")
    page.go_back()
    expect(page).to_have_url(home)


def test_the_form_refuses_impossible_rules_and_creates_the_chosen_ones(visit, server):
    host = visit("/friend").show_more()
    host.choose("Violet", "In guesses only", "The other player", "Automatic")
    host.press(*["Colours: fewer"] * 3, "Rows: fewer")
    host.sees("a code needs at least as many colours as pegs")
    expect(host.button("Done")).to_be_disabled()
    host.page.get_by_label("Empty gap").check()
    host.press("Done")
    room = host.create_room()

    saved = host.page.evaluate(f"fetch('/api/rooms/{room[3:]}').then((answer) => answer.json())")
    rules = {
        "pegs": 4,
        "colors": 3,
        "rows": 11,
        "repeats": False,
        "gap": True,
        "scoring": "per_peg",
    }
    assert saved["settings"] == {
        "mode": "classic",
        "clues": "auto",
        "first_maker": 1,
        "clock": None,
        "pace": "live",
        "rules": rules | {"distinct": False, "strict": False},
    }
    host.menu("How to play")
    host.sees("Each violet disc: one peg")


def test_settings_outlive_a_reload(visit):
    player = visit("/play")
    player.let_others_watch()
    labelled = player.page.locator(".peg[data-label]")
    expect(labelled).to_have_count(6)
    player.menu("Settings")
    player.choose("Dark")
    player.page.get_by_label("Number labels").uncheck()
    player.page.reload()
    player.expect_status("Your turn")
    expect(labelled).to_have_count(0)
    expect(player.page.locator("html")).to_have_css("color-scheme", "dark only")


def test_play_goes_on_without_storage(visit):
    player = visit("/play", script=BLOCK_STORAGE)
    player.let_others_watch("Mega6")
    player.sees("This browser is not saving anything")
    player.board.guess([1, 1, 2, 2, 3, 3])
    player.expect_status("Fill row 2 of 12")
