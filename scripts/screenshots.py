"""Plays real games in Chromium and writes the manual's pictures. Run it with `make screenshots`."""

import base64
import json
import random
import re
import tempfile
from pathlib import Path
from typing import Literal

from playwright.sync_api import Browser, ViewportSize, expect, sync_playwright

from tests.browser.bots import bots_at
from tests.browser.chromium import HOST, launch
from tests.browser.visitor import Visitor
from tests.support.processes import Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE: ViewportSize = {"width": 360, "height": 680}
PROJECTOR: ViewportSize = {"width": 1280, "height": 720}
TEAMS = ["Fox", "Owl", "Lynx", "Otter", "Heron", "Badger", "Wren", "Hare", "Seal", "Crow", "Mole"]
RETURNING_PLAYER = json.dumps({"version": 1, "value": {"helpOffered": True}})
CODE = [1, 2, 1, 3]
GUESSES = [[1, 1, 2, 2], [3, 4, 5, 1], [1, 3, 1, 2]]
MISSES = [*GUESSES, [2, 2, 6, 6], [1, 4, 1, 5]]


def device(browser: Browser, server: Server, path: str, theme: Literal["light", "dark"]) -> Visitor:
    origin = f"http://{HOST}:{server.port}"
    context = browser.new_context(
        base_url=origin,
        viewport=PHONE,
        device_scale_factor=2,
        color_scheme=theme,
        reduced_motion="reduce",
    )
    context.add_init_script(f"localStorage['pegbreak:preferences'] = '{RETURNING_PLAYER}'")
    visitor = Visitor(context, origin, [])
    visitor.open(path)
    return visitor


def photograph(visitor: Visitor) -> bytes:
    expect(visitor.page.locator(".toast")).to_have_count(0, timeout=15_000)
    # Inter, where it is installed, is nearer to a phone's typeface than a Linux default is.
    visitor.page.evaluate(
        "document.documentElement.style.setProperty('--font', 'Inter, system-ui')"
    )
    return bytes(visitor.page.screenshot())


def play(browser: Browser, server: Server) -> list[bytes]:
    maker = device(browser, server, "/", "light")
    pictures = [photograph(maker)]
    breaker = device(browser, server, maker.open("/friend").create_room(), "dark").sit_down()
    maker.board.set_code(CODE)
    for guess in GUESSES[:-1]:
        breaker.board.guess(guess)
        maker.board.give_clues()
    breaker.board.place(GUESSES[-1])
    pictures.append(photograph(breaker))
    breaker.press("Check")
    maker.expect_status("Give clues for row 3")
    pictures.append(photograph(maker))
    maker.board.give_clues()
    breaker.board.guess(CODE)
    breaker.press("Review")
    expect(breaker.sheet).to_contain_text("Accuracy", timeout=30_000)
    maker.open("/puzzle/medium/1").press("Hint")
    return [*pictures, photograph(breaker), photograph(maker)]


def host_party(browser: Browser, server: Server) -> list[bytes]:
    host = device(browser, server, "/new?party", "light")
    host.page.set_viewport_size(PROJECTOR)
    host.page.get_by_label("Title").fill("Class 3B")
    host.press("Invite the players")
    host.sees("Waiting for players")
    chance = random.Random(1)
    with bots_at(server.url) as connect:
        players = [connect() for _ in TEAMS]
        for player, name in zip(players, TEAMS, strict=True):
            player.do("party:join", party=host.page.url[-6:], name=name)
        host.sees(f"{len(TEAMS)} players")
        host.press("Set the code")
        host.sees("stays covered")
        host.page.keyboard.type("".join(map(str, CODE)) + "\n")
        host.sees("have cracked it")
        for player in players:
            misses = chance.sample(MISSES, k=chance.randint(1, len(MISSES)))
            solves = len(misses) > 2 and chance.random() < 0.7
            for row, pegs in enumerate([*misses, CODE] if solves else misses):
                player.do("row:confirm", game=1, row=row, pegs=pegs)
        expect(host.page.locator(".wall li").last.get_by_role("img")).not_to_have_accessible_name(
            re.compile("0 rows|Waiting")
        )
        playing = photograph(host)
        host.press("End round", "End round", "Talk it through")
        host.choose("A common slip")
        host.sees("codes left")
        while not host.page.get_by_text("Could not be the code").count():
            host.press("Next row")
        host.sees("As a guess")
        return [playing, photograph(host)]


def side_by_side(browser: Browser, pictures: list[bytes], width: int, path: Path) -> None:
    page = browser.new_page()
    style = f"width: {width}px; border-radius: 18px; border: 1px solid #8888"
    images = "".join(
        f'<img style="{style}" src="data:image/png;base64,{base64.b64encode(picture).decode()}">'
        for picture in pictures
    )
    page.set_content(f'<div style="display: flex; gap: 16px; width: max-content">{images}</div>')
    page.locator("div").screenshot(path=path, omit_background=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as driver:
        chromium = launch(driver)
        side_by_side(chromium, play(chromium, server), PHONE["width"], IMAGES / "phones.png")
        side_by_side(chromium, host_party(chromium, server), 640, IMAGES / "projector.png")
