"""A tap that was meant for one screen never acts on the next."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import RULES, Finger, Mouse, centre, saved_game
from tests.browser.visitor import DESKTOP, seed

# While `stopped` is a time, all events happen then and no long timer ends, however slow the test.
CLOCK = """{
  const wait = setTimeout;
  window.setTimeout = (act, ms, ...args) => wait(act, ms > 450 && self.stopped ? 1e8 : ms, ...args);
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return self.stopped || get.call(this); },
  });
}"""
STOP = "window.stopped = performance.now() + 60_000"
# A finished game moves into the history by itself, whatever is tapped.
STATE = """JSON.stringify([location.href,
  Object.entries(localStorage).sort()
    .filter(([key]) => !/:(ended|digest|keeping|values|threads|token|askedToPersist)$/.test(key)),
  Object.entries(JSON.parse(localStorage["pegbreak:values"] ?? "{}").value ?? {})
    .filter(([name]) => !name.startsWith("game/")).map(([name, { value }]) => [name, value]),
  [...document.querySelectorAll("h1, h2")].map((heading) => heading.textContent)])"""
STALL = "for (const end = performance.now() + 700; performance.now() < end; );"
TWO_FRAMES = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


@pytest.fixture(params=[Mouse, Finger])
def sit_down(request, visit):
    def open_page(path, script="", **options):
        phone = request.param is Finger
        player = visit(path, script=script + CLOCK, has_touch=phone, is_mobile=phone, **options)
        hand = request.param(player.page)

        def tap_again_and_again(target, then):
            """`then` is what the first tap shows. The taps after it must change nothing."""
            target.click(trial=True)
            x, y = centre(target)
            player.page.evaluate(STOP)
            hand.tap(target)
            expect(then).to_be_visible()
            player.page.evaluate(TWO_FRAMES)
            before = player.page.evaluate(STATE)
            for slip in 0, 12:
                assert player.page.evaluate(UNDER, [x, y + slip]) == "nothing"
                hand.press(x, y + slip)
                hand.release()
                player.page.evaluate(TWO_FRAMES)
            assert player.page.evaluate(STATE) == before
            player.page.evaluate("window.stopped = false")
            player.page.keyboard.press("Shift")

        return player, tap_again_and_again

    return open_page


UNDER = """([x, y]) => {
  const under = document.elementFromPoint(x, y);
  return under.matches(".tap-lid") ? "nothing" : under.outerHTML.slice(0, 80);
}"""


def two_players(**rules):
    return seed({"pegbreak:setup": {"version": 1, "value": {"rules": RULES | rules}}})


def test_every_screen_of_a_shared_device(sit_down):
    device, tap = sit_down("/", two_players(gap=True))
    board, text = device.board, device.page.get_by_text
    tap(device.page.get_by_role("link", name="With a friend"), text("Send a link"))
    tap(device.page.get_by_role("link", name="On this device"), text("Player 1, set your code"))
    board.type("1 2 3 4")
    tap(board.button("Set code"), text("Pass the device to Player 2"))
    tap(device.button("I am Player 2"), text("Player 2, your turn"))
    board.type("1 3 5 6")
    tap(board.button("Check"), text("Pass the device to Player 1"))
    tap(device.button("I am Player 1"), board.clue_panel)
    tap(board.button("Confirm clues"), text("Fill row 2"))
    board.type("1 2 3 4")
    tap(board.button("Check"), text("cracked it in 2 rows"))
    tap(device.button("Next game"), text("Player 2, set your code"))
    tap(board.button("Menu and settings"), device.sheet)
    tap(device.button("New match"), text("End this match?"))
    tap(device.button("Cancel"), board.root)


@pytest.mark.parametrize("options", [{}, {"viewport": DESKTOP, "reduced_motion": "no-preference"}])
def test_every_screen_of_one_player(sit_down, options):
    player, tap = sit_down("/play", saved_game(gap=True), **options)
    board, text = player.board, player.page.get_by_text
    board.type("1 3 5 6")
    tap(board.button("Check"), text("Fill row 2"))
    tap(board.button("Hints"), text("Use hints?"))
    tap(player.button("Cancel"), board.root)
    tap(board.button("Open the shield"), text("Peek at the code?"))
    tap(player.button("Peek"), text("Peeked").first)
    player.menu()
    tap(player.button("Resign"), text("Resign this game?"))
    tap(player.button("Resign"), text("You resigned"))
    tap(player.button("Next game"), text("Fill row 1"))


def test_erasing_a_record(sit_down):
    best = [{"rules": RULES | {"rows": rows}, "maker": "computer", "row": 3} for rows in (12, 11)]
    saved = {"pegbreak:records": {"version": 1, "value": {"best": best}}}
    player, tap = sit_down("/records", seed(saved))
    erase = player.page.get_by_role("button", name="Erase the record")
    tap(erase.first, player.page.get_by_text("Record erased"))
    expect(erase).to_have_count(1)


@pytest.mark.parametrize("hand", [Mouse, Finger])
def test_a_stalled_page_goes_by_when_the_taps_were_made(visit, hand):
    player = visit("/play", script=saved_game(gap=True) + CLOCK, has_touch=hand is Finger)
    board, page, hand = player.board, player.page, hand(player.page)
    check = board.button("Check")

    # The page hears of the second tap only after its timers have run out.
    expect(check).to_be_enabled()
    page.evaluate("addEventListener('pointerup', (up) => { window.lifted = up.timeStamp }, true)")
    hand.tap(check)
    expect(board.rows).to_have_count(1)
    expect(page.locator(".tap-lid")).to_have_count(0)
    page.evaluate("window.stopped = lifted + 200")
    hand.tap(check)
    hand.tap(board.color(1))
    board.expect_holes([1, None, None, None])
    expect(board.rows).to_have_count(1)

    # And of a tap that came late enough, before they have.
    page.evaluate(STOP)
    hand.tap(check)
    expect(page.get_by_role("group", name="Row 3, in play")).to_be_visible()
    page.evaluate("stopped += 700")
    hand.tap(check)
    expect(board.rows).to_have_count(3)


def test_a_stall_in_the_middle_of_a_tap_pins_nothing(visit):
    player = visit("/play", script=saved_game(), has_touch=True, is_mobile=True)
    player.board.type("1 2")
    finger = Finger(player.page)
    finger.press(*centre(player.board.hole(1)))
    # The overdue timers run before the page hears of the release.
    player.page.evaluate(f"{STALL} new Promise((done) => setTimeout(done))")
    finger.release()
    expect(player.button("Remove")).to_be_visible()
    player.board.expect_holes([1, 2, None, None])


def test_a_quick_player_is_never_held_up(visit):
    player = visit("/play", script=saved_game() + CLOCK, has_touch=True, is_mobile=True)
    board, finger = player.board, Finger(player.page)
    expect(board.hole(1)).to_be_enabled()
    player.page.evaluate(STOP)
    for row in 1, 2:
        finger.tap(*map(board.color, [1, 1, 1, 1]), *[board.button("Undo the last peg")] * 2)
        finger.tap(board.color(1), board.color(2), board.button("Check"))
        board.expect_row(row, [1, 1, 1, 2], (1, 1))
