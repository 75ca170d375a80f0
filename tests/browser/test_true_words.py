"""Whatever happens to a seat, a code or a result, the page says so truly."""

from playwright.sync_api import expect

from tests.browser.test_layout import CLASHES
from tests.browser.visitor import DESKTOP, check

CODE = [1, 2, 3, 4]
NOTE_SHARES = "navigator.share = async ({ text }) => { window.shared = text; };"


def race(bot, *names):
    """Bots in a race that waits for its host, who is the first."""
    racers = [bot() for _ in names]
    room = racers[0].create(names[0], mode="race")
    for racer, name in zip(racers[1:], names[1:], strict=True):
        racer.join(room, name=name)
    return f"/r/{room}", racers


def test_new_settings_ask_before_they_clear_a_code(visit):
    host = visit("/friend")
    host.create_room()
    host.press("Set your code")
    host.board.set_code(CODE)
    host.expect_status("Code set")
    for answer, words in ("Cancel", "Code set"), ("Change", "your code was cleared"):
        host.press("Change the game")
        host.choose("Nano3")
        host.press("Save", answer)
        host.sees(words)


def test_new_settings_after_a_game_are_told_to_the_other_player(visit, bot):
    ann = bot()
    guest = visit(f"/r/{ann.create('Ann')}").sit_down()
    guest.menu("Resign", "Resign")
    guest.expect_status("Roles swap")
    guest.press("Next game")
    guest.expect_status("Waiting for Ann")
    ann.do("room:configure", settings={"mode": "duel"})
    guest.sees("The host changed the next game")
    guest.sees("Next game: Duel")
    expect(guest.page.get_by_text("Roles swap")).to_have_count(0)


def test_the_room_and_the_others_say_that_a_seat_was_freed(visit, bot):
    room, (ann,) = race(bot, "Ann")
    guest, other = visit(room).sit_down(), visit(room).sit_down()
    guest.page.goto("about:blank")
    ann.do("seat:free", seat=1)
    other.sees("The seat of Player 2 was freed")
    guest.open(room).sees("The host freed your seat.")


def test_a_latecomer_keeps_their_place_through_a_reload(visit, bot):
    room, racers = race(bot, "Ann", "Bob")
    racers[0].do("game:start")
    late = visit(room, viewport=DESKTOP)
    late.sees("A game is under way")
    late.sit_down().sees("You will take a free seat when this game ends")
    late.page.reload()
    late.sees("You will take a free seat when this game ends")
    for racer in racers:
        racer.do("game:resign")
    late.sees("Plays the next one")
    expect(
        late.page.get_by_role("list").filter(has_text="Bob").filter(has_text="Ann")
    ).to_have_count(1)


def test_a_decided_duel_can_be_stopped_and_a_rivals_board_is_shared_by_name(visit, bot):
    ann = bot()
    player = visit(f"/r/{ann.create('Ann', mode='duel')}", script=NOTE_SHARES).sit_down()
    ann.do("code:set", code=[6, 6, 6, 6])
    player.board.set_code(CODE)
    player.expect_status("Crack the code")
    ann.do("row:confirm", row=0, pegs=CODE)
    player.board.guess([1, 1, 1, 1])
    player.sees("Ann can no longer be caught")
    player.press("Stop")
    player.expect_status("Ann wins")
    player.press("Share")
    assert "Ann" not in player.page.evaluate("shared")
    player.press("Review")
    player.page.get_by_label("Whose board").select_option(label="Ann")
    player.press("Share result")
    assert "Ann · Cracked on row 1" in player.page.evaluate("shared")


def test_leaving_is_warned_against_with_a_solved_board_and_giving_up_early_loses(visit, bot):
    ann = bot()
    player = visit(f"/r/{ann.create('Ann', mode='duel')}").sit_down()
    player.menu("Resign")
    player.sees("your opponent wins the duel")
    player.press("Resign")
    player.expect_status("Ann wins The other player gave up before setting a code")
    ann.do("game:next")
    player.press("Next game")
    player.board.set_code([6, 6, 6, 6])
    ann.do("code:set", code=CODE)
    player.board.guess(CODE)
    player.expect_status("You cracked it")
    player.menu("Leave room")
    player.sees("whoever leaves before the end cannot win")


def test_a_long_name_and_a_lost_connection_cover_nothing(visit, bot):
    ann = bot()
    room = f"/r/{ann.create('W' * 40, clock=3, first_maker=1)}"
    player = visit(room, viewport={"width": 320, "height": 568})
    player.expected_errors.append("ERR_")
    player.sees("invites you")
    assert player.page.evaluate(CLASHES) == []
    player.sit_down().board.set_code(CODE)
    player.expect_status("is guessing")
    player.page.evaluate("scrollTo(0, 0)")
    heading = player.page.locator(".status-text strong").bounding_box()
    assert (heading["y"] > 0, heading["width"] > 180) == (True, True)
    assert player.page.evaluate(CLASHES) == []

    player.page.route_web_socket("**/socket.io/**", lambda socket: socket.close())
    player.context.set_offline(True)
    banner = player.page.get_by_text("Reconnecting")
    expect(banner).to_be_visible(timeout=30_000)
    board = player.board.root.bounding_box()
    assert banner.bounding_box()["y"] >= board["y"] + board["height"]


def test_a_duellist_whose_opponent_leaves_is_told_and_can_stop(visit, bot):
    ann = bot()
    room = ann.create("Ann", mode="duel")
    player = visit(f"/r/{room}").sit_down()
    ann.do("code:set", code=CODE)
    player.board.set_code(CODE)
    player.expect_status("Crack the code")
    ann.do("room:leave", room=room)
    player.sees("Ann has left. Crack the code to win")
    player.press("Stop")
    player.expect_status("It’s a draw")
    expect(player.page.locator(".nameplate strong")).to_have_text("Ann")


def test_without_the_server_a_clock_is_not_known_and_leaving_waits(visit, bot):
    ann = bot()
    player = visit(f"/r/{ann.create('Ann', clock=3)}").sit_down()
    ann.do("code:set", code=CODE)
    player.expect_status("Your turn")
    clock = player.page.get_by_role("timer")
    player.context.set_offline(True)
    expect(clock).to_have_text("?:??")
    player.menu("Leave room", "Leave room")
    check(player, "You will leave the room when the connection is back")
    player.press("Stay")
    player.context.set_offline(False)
    expect(clock).to_contain_text("2:")
    player.board.guess(CODE)
    player.expect_status("You cracked it")


def test_a_clock_is_not_known_while_a_connected_server_stalls(visit, bot):
    ann, stalled = bot(), []
    room = ann.create(mode="solo", clock=3)
    spectator = visit("about:blank")

    def pass_on(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda message: stalled or server.send(message))

    spectator.page.route_web_socket("**/socket.io/**", pass_on)
    spectator.page.clock.install()
    clock = spectator.open(f"/r/{room}?watch").page.get_by_role("timer")
    expect(clock).to_contain_text("2:")
    stalled.append(True)
    spectator.page.clock.run_for(20_000)
    expect(clock).to_have_text("?:??")
