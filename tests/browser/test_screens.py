"""The screens around a game."""

from playwright.sync_api import expect

from tests.browser.visitor import BLOCK_STORAGE


def test_dead_ends_offer_a_way_on(visit):
    visitor = visit("/r/ZZZZZZ")
    visitor.sees("No such room")
    visitor.page.get_by_role("link", name="Create a new room").click()
    expect(visitor.button("Create room")).to_be_visible()
    visitor.expected_errors.append("404")
    visitor.open("/nowhere").sees("There is no page at this address")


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
    player.sees("Join a room")
    page.go_back()
    player.expect_status("Fill row 1")
    page.go_back()
    expect(page).to_have_url(home)


def test_the_form_refuses_impossible_rules_and_creates_the_chosen_ones(visit, server):
    host = visit("/new").show_more()
    host.press("Violet")
    host.choose("Custom")
    host.press(*["Colours: fewer"] * 3, "Rows: fewer")
    host.page.get_by_text("Options and scoring").click()
    host.page.get_by_label("Repeated colours").uncheck()
    host.sees("a code needs at least as many colours as pegs")
    host.page.get_by_label("Empty gap").check()
    room = host.create_room("The other player", "Automatic")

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
    player = visit("/new")
    player.create_room("Solo")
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
    player = visit("/new", script=BLOCK_STORAGE)
    player.create_room("Solo", "Mega6")
    player.sees("This browser is not saving anything")
    player.board.guess([1, 1, 2, 2, 3, 3])
    player.expect_status("Fill row 2 of 12")
