"""The ladder: its stars, its stages under way, and the ways in and on."""

import json
import re

from playwright.sync_api import expect

from tests.browser.devices import token_of
from tests.browser.visitor import DESKTOP, check, seed

SMALLEST = {"width": 320, "height": 568}


def code_at(visitor, stage):
    visitor.sees("Fit every clue")
    return json.loads(visitor.stored("ladder:games"))["value"][str(stage)]["opening"]["code"]


def play(visitor, *rows):
    for pegs in rows:
        played = visitor.board.rows.count()
        visitor.board.type(f"{' '.join(map(str, pegs))} Enter")
        expect(visitor.board.rows).to_have_count(played + 1)


def stage(visitor, number):
    return visitor.page.get_by_role("link", name=re.compile(rf"^Stage {number} "))


def test_a_child_climbs_and_the_stars_follow_to_another_device(visit):
    child = visit("/", viewport=SMALLEST)
    child.through("Alone", "The ladder")
    check(child, "Three stars a stage")
    expect(stage(child, 1)).to_be_in_viewport()
    expect(stage(child, 2)).to_have_count(0)
    child.follow("Play stage 1")
    code = code_at(child, 1)
    expect(child.board.button("Open the shield")).to_have_count(0)
    play(child, code[::-1], code[::-1])
    child.page.reload()
    check(child, "Row 2 could not be the code: row 1 had ruled it out.")
    play(child, code)
    child.expect_status("2 of 3 stars")
    child.press("Try again")
    expect(child.board.rows).to_have_count(0)
    play(child, code_at(child, 1))
    check(child, "3 of 3 stars")
    child.follow("Next stage")
    child.sees("Stage 2")
    child.menu("Resign")
    child.press("Resign")
    child.expect_status("0 of 3 stars")
    child.open("/history").sees("Ladder, stage 1")

    token_of(child)
    same_player = seed({"pegbreak:token": json.loads(child.stored("token"))})
    laptop = visit("/", script=same_player, viewport=DESKTOP, color_scheme="dark")
    expect(laptop.page.get_by_role("link", name="Stage 2")).to_have_attribute("href", "/ladder/2")
    laptop.through("Alone", "3 stars")
    check(laptop, "Play stage 2")
    expect(stage(laptop, 1)).to_have_accessible_name(re.compile("3 of 3 stars"))
    laptop.page.get_by_role("button", name="Six pegs").click()
    expect(stage(laptop, 55)).to_be_in_viewport()


def test_a_puzzle_stage_keeps_its_work_and_a_replay_is_fresh(visit):
    child = visit("/Ladder/3).")
    check(child, "Only one code fits these rows")
    given = child.board.rows.all_inner_texts()
    child.press("Hint")
    child.page.reload()
    child.sees("With hints")
    assert child.board.rows.all_inner_texts() == given
    tried = child.stored("ladder:puzzles")
    child.menu("Fresh code")
    child.sees("Find the one code that fits")
    assert child.stored("ladder:puzzles") != tried

    known = {"version": 1, "value": {"3": {"seed": "a", "marks": ["missed"]}}}
    child = visit("/ladder/3", script=seed({"pegbreak:ladder:puzzles": known}))
    child.sees("Only one code fits these rows")
    play(child, [1, 5, 3])
    child.follow("Next stage")
    child.follow("Stage 4")
    expect(stage(child, 3)).to_have_accessible_name(re.compile("2 of 3 stars"))
    # A puzzle alone is worth keeping on the server.
    token_of(child)
    child.open("/ladder/61").sees("no page at this address")
