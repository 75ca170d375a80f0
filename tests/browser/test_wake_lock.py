"""The screen stays on for as long as a game or a party is live."""

from tests.browser.visitor import TO_BACKGROUND

CODE = [1, 2, 3, 4]
# A plain-http address has none. Like a browser's, these end when the tab is hidden.
WAKE_LOCK = """window.locks = new Set();
navigator.wakeLock = {
  async request() {
    if (document.hidden || window.refusing) throw new DOMException("", "NotAllowedError");
    const lock = { release: async () => void locks.delete(lock) };
    locks.add(lock);
    return lock;
  },
};
addEventListener("visibilitychange", () => document.hidden && locks.clear());"""


def expect_locks(visitor, count):
    visitor.until(lambda: visitor.page.evaluate("locks.size") == count)


def leave_and_return(visitor):
    for hidden in (True, False):
        visitor.page.evaluate(TO_BACKGROUND, hidden)


def test_a_live_game_keeps_the_screen_on_until_it_ends(visit, bot):
    maker = bot()
    room = maker.create("Fox", clues="auto")
    player = visit(f"/r/{room}", script=WAKE_LOCK).sit_down()
    expect_locks(player, 1)
    player.page.evaluate("refusing = true")
    leave_and_return(player)
    expect_locks(player, 0)
    player.page.evaluate("refusing = false")
    leave_and_return(player)
    expect_locks(player, 1)

    maker.do("code:set", code=CODE)
    player.board.type("1 2 3 4 Enter")
    expect_locks(player, 0)
    leave_and_return(player)
    expect_locks(player, 0)


def test_a_projector_stays_on_from_the_lobby_to_the_podium(visit, bot):
    host, guest = bot(), bot()
    party = host.do("party:create", settings={"rounds": 2})["party"]["id"]
    guest.do("party:join", party=party, name="Ana")
    projector = visit(f"/r/{party}?watch", script=WAKE_LOCK)
    expect_locks(projector, 1)
    host.do("party:start", round=1, code=CODE)
    host.do("party:end", round=1)
    projector.sees("Rows needed")
    leave_and_return(projector)
    expect_locks(projector, 1)
    host.do("party:start", round=2, code=CODE)
    host.do("party:end", round=2)
    expect_locks(projector, 0)
