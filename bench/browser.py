"""How quick the client feels on a slow phone: python -m bench.browser

Taps are on the largest board with six rows played, half on one device and half in a room. The
browser's Event Timing API times them, in steps of 8 ms. The slowdown multiplies the host's own
time, so read the bare button first.
"""

import argparse
import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from secrets import token_hex
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import Browser, CDPSession, Page, expect, sync_playwright

from bench.strength import print_head, print_row
from tests.browser.board import Board, Finger, centre, saved_game
from tests.browser.bots import bots_at
from tests.browser.chromium import HOST, launch
from tests.browser.history import made_up_games, shelve
from tests.browser.visitor import seed
from tests.support.processes import Server

CPU_SLOWDOWN = 4
LINK = {"latency": 150, "downloadThroughput": 1_600_000 / 8, "uploadThroughput": 750_000 / 8}
CODE = (1, 2, 3, 4, 5, 6)
LARGEST: dict[str, Any] = {"pegs": len(CODE), "colors": 9, "gap": True}
ROWS_PLAYED = 6
PAUSE_BETWEEN_TAPS_MS = 250
SETTLE_MS = 1000
DRAG_STEPS = 90
GAMES_KEPT = 10_000
GAMES_A_MESSAGE = 40
PUZZLES_A_VISIT = 20
# The Event Timing API says nothing of a tap that was quicker than this.
QUICKEST_REPORTED_MS = 16

WATCH_TAPS = f"""
window.taps = [];
new PerformanceObserver((list) => taps.push(...list.getEntries()))
  .observe({{ type: "event", durationThreshold: {QUICKEST_REPORTED_MS} }});
"""
BARE_BUTTON = """<meta name="viewport" content="width=device-width">
<button onpointerup="this.textContent++">0</button>"""
TAKE_TAPS = "taps.splice(0).filter((tap) => tap.interactionId).map((tap) => tap.duration)"
WATCH_CLUES = """() => {
  const scored = () => document.querySelectorAll('[data-scored="true"]').length;
  const before = scored();
  window.cluesTime = new Promise((resolve) => addEventListener("pointerup", ({ timeStamp }) => {
    const look = () => {
      if (scored() === before) requestAnimationFrame(look);
      else setTimeout(() => resolve(performance.now() - timeStamp));
    };
    requestAnimationFrame(look);
  }, { once: true }));
}"""
WATCH_FRAMES = """() => {
  window.frameTimes = [];
  const note = (time) => {
    frameTimes.push(time);
    if (document.querySelector(".carried:not([data-dropped])")) requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""
# These run in the page, so that the driver's own round trips are not counted.
PAINTED = """
const painted = (selector) => new Promise((resolve) => {
  const look = () => {
    const found = document.querySelector(selector);
    if (found) setTimeout(resolve, 0, found);
    else requestAnimationFrame(look);
  };
  requestAnimationFrame(look);
});
"""
OPEN = f"""async ([path, shown]) => {{
  {PAINTED}
  const start = performance.now();
  document.querySelector(`a[href="${{path}}"]`).click();
  await painted(shown);
  return performance.now() - start;
}}"""
OPEN_PUZZLE = f"""async (number) => {{
  {PAINTED}
  document.querySelector(".board")?.setAttribute("data-old", "");
  const link = Object.assign(document.createElement("a"), {{ href: `/puzzle/hard/${{number}}` }});
  const start = performance.now();
  document.body.appendChild(link).click();
  await painted(".board:not([data-old])");
  return performance.now() - start;
}}"""
HAS_ALL = '(text) => document.querySelector(".history-count p")?.textContent === text'
TIME_TO_MAKE = 'performance.getEntriesByName("puzzle").at(-1).duration'
WATCH_VISIT = """
window.playable = (async () => {
  if (location.pathname === "/") (await painted('a[href^="/play"]')).click();
  if (location.pathname.startsWith("/r/")) {
    const play = await painted(".welcome [type=submit]");
    window.welcomed = performance.now();
    play.click();
  }
  await painted('.board[data-editing="true"]');
  const sizes = performance.getEntries().map((entry) => entry.transferSize ?? 0);
  return [performance.now(), sizes.reduce((sum, size) => sum + size)];
})();
"""

Samples = defaultdict[str, list[float]]


@contextmanager
def phone(browser: Browser, server: Server) -> Iterator[Page]:
    """A device that has never been to the site."""
    with browser.new_context(
        base_url=f"http://{HOST}:{server.port}",
        viewport={"width": 390, "height": 740},
        device_scale_factor=2,
        is_mobile=True,
        has_touch=True,
        reduced_motion="no-preference",
    ) as context:
        yield context.new_page()


def slow_down(page: Page) -> CDPSession:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    return devtools


def open_mid_game(page: Page, path: str) -> Board:
    page.add_init_script(saved_game(CODE, **LARGEST) + WATCH_TAPS)
    page.goto(path)
    if path.startswith("/r/"):
        page.get_by_role("button", name="Play", exact=True).click()
    board = Board(page)
    for row in range(1, ROWS_PLAYED + 1):
        board.type(f"{row} 2 9 3 7 6 Enter")
        expect(board.rows).to_have_count(row)
    # A page that nobody has touched yet has its sound still to start.
    page.reload()
    expect(board.rows).to_have_count(ROWS_PLAYED)
    page.wait_for_timeout(SETTLE_MS)
    return board


def time_tap(page: Page, finger: Finger, point: tuple[float, float]) -> float:
    """From the touch to the frame that shows its effect, as the browser reports it."""
    page.evaluate(TAKE_TAPS)
    finger.press(*point)
    page.wait_for_timeout(60)
    finger.release()
    page.wait_for_timeout(PAUSE_BETWEEN_TAPS_MS)
    durations: list[float] = page.evaluate(TAKE_TAPS)
    return max(durations, default=QUICKEST_REPORTED_MS)


def frame_rate(page: Page, finger: Finger, start: Sequence[float], end: Sequence[float]) -> float:
    """The browser takes one move for each frame, so every frame has the peg somewhere new."""
    finger.press(*start)
    finger.move(start[0] - 20, start[1])
    page.locator(".carried").wait_for()
    page.evaluate(WATCH_FRAMES)
    for step in range(1, DRAG_STEPS + 1):
        finger.move(*(a + (b - a) * step / DRAG_STEPS for a, b in zip(start, end, strict=True)))
    times = page.evaluate("frameTimes")
    finger.release()
    gaps: list[float] = [later - earlier for earlier, later in pairwise(times)]
    return 1000 * len(gaps) / sum(gaps)


def measure_touch(page: Page, path: str, samples: Samples) -> None:
    board, finger = open_mid_game(page, path), Finger(page)
    pegs = [9, 8, 7, 1, 2, 3]
    colors = [centre(board.color(peg)) for peg in pegs]
    hole = centre(board.hole(len(pegs)))
    check = centre(board.button("Check"))
    slow_down(page)

    # The first tap on a page runs code that is still cold.
    samples["First tap, on a colour, to paint (ms)"].append(time_tap(page, finger, colors[0]))
    for color in colors[1:]:
        samples["Tap a colour, to paint (ms)"].append(time_tap(page, finger, color))
    samples["Tap a hole, to paint (ms)"].append(time_tap(page, finger, hole))
    page.evaluate(WATCH_CLUES)
    place = "on one device" if path == "/play" else "in a room"
    samples["Tap Check, to paint (ms)"].append(time_tap(page, finger, check))
    samples[f"Tap Check {place}, until its clues show (ms)"].append(page.evaluate("cluesTime"))
    board.expect_row(ROWS_PLAYED + 1, pegs, (0, 3))

    page.wait_for_timeout(SETTLE_MS)
    rate = frame_rate(page, finger, colors[0], centre(board.hole(1)))
    samples["Drag (frames a second)"].append(rate)
    board.expect_holes([pegs[0], *[None] * 5])


def measure_floor(page: Page, samples: Samples) -> None:
    """What the machine and the slowdown cost by themselves."""
    page.set_content(BARE_BUTTON)
    page.evaluate(WATCH_TAPS)
    finger, button = Finger(page), centre(page.get_by_role("button"))
    slow_down(page)
    for _ in CODE:
        samples["Tap a bare page's button, to paint (ms)"].append(time_tap(page, finger, button))


def measure_visit(page: Page, path: str, name: str, samples: Samples) -> None:
    page.add_init_script(PAINTED + WATCH_VISIT)
    devtools = slow_down(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", {"offline": False, **LINK})
    page.goto(path, wait_until="commit")
    milliseconds, size = page.evaluate("playable")
    samples[f"First visit, {name}, until playable (ms)"].append(milliseconds)
    if welcomed := page.evaluate("window.welcomed"):
        samples[f"First visit, {name}, until the welcome card (ms)"].append(welcomed)
    samples[f"First visit, {name} (KB)"].append(size / 1000)


def measure_history(page: Page, samples: Samples) -> None:
    """From Home, for a player who has just finished one more game."""
    page.add_init_script(saved_game())
    page.goto("/play")
    Board(page).type("1 2 3 4 Enter")
    page.get_by_role("button", name="Next game").click()
    shelve(page, made_up_games(GAMES_KEPT))
    page.goto("/")
    page.wait_for_timeout(SETTLE_MS * 2)
    slow_down(page)
    steps = [("History", "/history", ".history-games a"), ("statistics", "/records", ".trend")]
    for name, *step in steps:
        samples[f"Open {name}, with {GAMES_KEPT:,} games (ms)"].append(page.evaluate(OPEN, step))


def measure_new_device(page: Page, url: str, samples: Samples) -> None:
    """A browser that has nothing but its player's token, on loopback."""
    token, games = token_hex(20), made_up_games(GAMES_KEPT)[::-1]
    with bots_at(url) as connect:
        other = connect(token)
        for start in range(0, GAMES_KEPT, GAMES_A_MESSAGE):
            other.do("history:add", games=games[start : start + GAMES_A_MESSAGE])
    page.add_init_script(seed({"pegbreak:token": {"version": 1, "value": token}}))
    slow_down(page)
    page.goto("/history", wait_until="commit")
    page.wait_for_function(HAS_ALL, arg=f"{GAMES_KEPT:,} games", polling=50)
    name = f"A new device, until it shows {GAMES_KEPT:,} games (ms)"
    samples[name].append(page.evaluate("performance.now()"))


def measure_puzzles(page: Page, samples: Samples) -> None:
    """Each repeat takes the next numbers, and its first puzzle runs code that is still cold."""
    page.goto("/puzzle")
    page.get_by_role("link", name="Hard").wait_for()
    page.wait_for_timeout(SETTLE_MS)
    slow_down(page)
    shown = samples["A hard puzzle, made and painted (ms)"]
    for _ in range(PUZZLES_A_VISIT):
        shown.append(page.evaluate(OPEN_PUZZLE, len(shown) + 1))
        samples["A hard puzzle, made (ms)"].append(page.evaluate(TIME_TO_MAKE))
        page.wait_for_timeout(PAUSE_BETWEEN_TAPS_MS)


@contextmanager
def room_with_code(url: str, code: Sequence[int], **settings: object) -> Iterator[str]:
    """The path of a room in which a newcomer can guess at once."""
    with bots_at(url) as connect:
        maker = connect()
        room = maker.create(**settings)
        maker.do("code:set", code=code)
        yield f"/r/{room}"


def print_table(samples: Samples) -> None:
    print_head("Measure", "Median", "Worst")
    for name, values in samples.items():
        worst = min if name.startswith("Drag") else max
        print_row(name, f"{median(values):.0f}", f"{worst(values):.0f}")


def touches(browser: Browser, server: Server, samples: Samples) -> None:
    with room_with_code(server.url, CODE, rules=LARGEST, clues="auto") as room:
        for path in "/play", room:
            with phone(browser, server) as page:
                measure_touch(page, path, samples)
    with phone(browser, server) as page:
        measure_floor(page, samples)


def visits(browser: Browser, server: Server, samples: Samples) -> None:
    with room_with_code(server.url, CODE[:4]) as room, bots_at(server.url) as connect:
        challenge = connect().do("challenge:create", code=CODE[:4])["party"]["id"]
        ways = {"/": "Home, then Play now", room: "a room's link"}
        ways[f"/r/{challenge}"] = "a challenge's link"
        for path, name in ways.items():
            with phone(browser, server) as page:
                measure_visit(page, path, name, samples)


def history(browser: Browser, server: Server, samples: Samples) -> None:
    with phone(browser, server) as page:
        measure_history(page, samples)
    with phone(browser, server) as page:
        measure_new_device(page, server.url, samples)


def puzzles(browser: Browser, server: Server, samples: Samples) -> None:
    with phone(browser, server) as page:
        measure_puzzles(page, samples)


PARTS = {"puzzles": puzzles, "touch": touches, "visits": visits, "history": history}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", choices=PARTS)
    options = parser.parse_args()
    samples: Samples = defaultdict(list)
    with (
        TemporaryDirectory() as folder,
        Server(folder, "--no-rate-limits") as server,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        for name in ([options.only] if options.only else [*PARTS]) * options.repeats:
            PARTS[name](browser, server, samples)
        print_table(samples)
        print(
            f"\nChromium {browser.version}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}"
        )


if __name__ == "__main__":
    main()
