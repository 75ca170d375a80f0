"""Draws the pictures of link previews. Chats may crop them, so what matters is in the middle."""

from collections.abc import Callable
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from pegbreak.board.scoring import score
from pegbreak.pages.tags import HEIGHT, WIDTH, Picture, picture_file
from tests.browser.chromium import launch
from tests.support.processes import Server

PUBLIC = Path(__file__).parents[1] / "web" / "public"

# Flat colours keep a PNG small. These are the app's.
FELT, SHIELD, PAPER = "#16352a", "#c21d18", "#fffbf1"
WOOD, GROOVE, EDGE, BORE = "#efd4a6", "#dfb97f", "#b0824a", "#5d3a14"
PEGS = ["#dc241f", "#1f4fe0", "#0e8a3e", "#ffd312", "#6fd0ff", "#ff5cb4"]
CODE = (2, 3, 0, 4)
BOARD_WIDTH, ROW_HEIGHT = 440, 84


def box(x: float, y: float, width: float, height: float, radius: float, fill: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" fill="{fill}"/>'


def dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}"/>'


def words(x: float, y: float, size: int, fill: str, text: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{fill}">{text}</text>'


def placed(x: float, y: float, drawing: str, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x} {y}) rotate({turn}) scale({scale})">{drawing}</g>'


def covered_code() -> str:
    marks = (words(x, 15, 44, PAPER, "?") for x in (-144, -48, 48, 144))
    return box(-200, -36, 400, 72, 20, SHIELD) + "".join(marks)


def row(guess: str) -> str:
    """Draw a guess with the clues that it earns, or empty holes."""
    pegs = tuple(map(int, guess))
    exact, misplaced = score("classic", CODE, pegs) if pegs else (0, 0)
    clues = ["#101014"] * exact + ["#fff"] * misplaced
    parts = [box(-200, -36, 400, 72, 36, GROOVE)]
    for hole in range(4):
        x = -160 + 74 * hole
        if pegs:
            parts += [dot(x, 0, 28, PEGS[pegs[hole]]), dot(x - 9, -10, 7, "#ffffff8c")]
        else:
            parts.append(dot(x, 0, 11, BORE))
    # As on the board: side by side, or from three on in a heap.
    step, rise = (14, 10) if len(clues) > 2 else (26, 0)
    for index, fill in enumerate(clues):
        x = 146 + step * (2 * index - len(clues) + 1) // 2
        parts.append(dot(x, -rise if index % 2 else rise, 11, fill))
    return "".join(parts)


def board(*rows: str) -> str:
    """Stack drawn rows on a board whose middle is the origin."""
    height = len(rows) * ROW_HEIGHT + 28
    left, top = -BOARD_WIDTH / 2, -height / 2
    wood = box(left, top + 12, BOARD_WIDTH, height, 36, EDGE)
    wood += box(left, top, BOARD_WIDTH, height, 36, WOOD)
    return wood + "".join(
        placed(0, top + 56 + index * ROW_HEIGHT, each) for index, each in enumerate(rows)
    )


def home() -> str:
    return board(covered_code(), row("2034"), row("2245"), row("0011"))


def room() -> str:
    mine = board(covered_code(), row(""), row("2245"), row("0011"))
    yours = board(covered_code(), row("3204"), row("5341"), row("1233"))
    return placed(-215, 0, mine, 0.86, -5) + placed(215, 0, yours, 0.86, 5)


def party() -> str:
    random = Random(4)

    def guest() -> str:
        return board(*(row("".join(random.choices("012345", k=4))) for _ in range(2)))

    seats = [(x, y) for x in (-330, -110, 110, 330) for y in (-150, 150)] + [(-400, 0), (400, 0)]
    guests = (placed(x, y, guest(), 0.42) for x, y in seats)
    return "".join(guests) + placed(0, -4, board(covered_code()), 1.15)


def challenge() -> str:
    tray = (
        dot(x, 165, 32, peg) + dot(x - 10, 154, 8, "#ffffff8c")
        for x, peg in zip(range(-215, 216, 86), PEGS, strict=True)
    )
    return placed(0, -50, board(covered_code(), row("")), 1.25) + "".join(tray)


def replay() -> str:
    """No pegs, which could be taken for those of the game."""
    arrow = f'<path d="M-22-38 42 0-22 38z" fill="{PAPER}"/>'
    button = dot(0, 0, 88, WOOD) + dot(0, 0, 78, PEGS[1]) + arrow
    return board(covered_code(), *[row("")] * 3) + placed(0, 42, button)


def daily() -> str:
    sheet = box(-220, -175, 440, 365, 36, PAPER) + box(-220, -175, 440, 80, 36, PEGS[0])
    sheet += box(-220, -135, 440, 40, 0, PEGS[0])
    rings = (box(x - 11, -200, 22, 60, 11, WOOD) for x in (-120, 120))
    days = (
        dot(-162 + 54 * (day % 7), -55 + 54 * (day // 7), 19, PEGS[day % 6] if day < 11 else GROOVE)
        for day in range(21)
    )
    return sheet + "".join((*rings, *days)) + placed(0, 132, covered_code())


DRAWINGS: dict[Picture, Callable[[], str]] = {
    "home": home,
    "room": room,
    "party": party,
    "challenge": challenge,
    "replay": replay,
    "daily": daily,
}


def page_of(drawing: str, wordmark: str) -> str:
    scene = placed(WIDTH / 2, 255, drawing) + placed(WIDTH / 2 - 196, 500, wordmark, 2.2)
    style = f"font: bold 1em system-ui; text-anchor: middle; display: block; color: {PAPER}"
    svg = f'<svg width="{WIDTH}" height="{HEIGHT}" style="{style}">{scene}</svg>'
    return f'<body style="margin: 0; background: {FELT}">{svg}'


if __name__ == "__main__":
    with TemporaryDirectory() as data, Server(data) as server, sync_playwright() as driver:
        page = launch(driver).new_page(viewport={"width": WIDTH, "height": HEIGHT})
        page.goto(server.url)
        wordmark = page.locator(".wordmark").inner_html()
        page.goto("about:blank")
        for picture, draw in DRAWINGS.items():
            page.set_content(page_of(draw(), wordmark))
            page.screenshot(path=PUBLIC / picture_file(picture))
