"""A game against the computer, and a seat given to it."""

from playwright.sync_api import expect

from tests.browser.visitor import check


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name)


def test_a_game_against_the_computer_from_home(visit):
    player = visit()
    player.follow("Alone")
    check(player, "Play the computer")
    player.context.set_offline(True)
    player.press("Expert")
    player.sees("This needs a connection")
    player.context.set_offline(False)
    player.press("Expert")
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
    player.menu("Invite", "Add a computer")
    player.choose("Medium")
    player.press("Add a computer")
    player.sees("Computer joined")

    player.open("/new?computer").press("Change")
    player.choose("Race")
    player.press("Done", "Medium")
    player.expect_status("Crack the code")
    player.open("/")
    expect(link(player, "Computer Race · 0 : 0 Your move")).to_have_count(1)
