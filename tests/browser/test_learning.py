"""The guided game, puzzles, and the puzzle that a review offers."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import check, seed

PUZZLES = json.loads((Path(__file__).parents[1] / "fixtures/puzzles.json").read_text())


def answer(level, number):
    return " ".join(PUZZLES[level]["first"][number - 1].split()[0])


def test_a_newcomer_is_taught_by_doing_and_it_counts_for_nothing(visit):
    child = visit("/play")
    board = child.board
    child.press("Learn in 2 minutes")
    child.expect_status("Step 1 of 8")
    board.type("3 4 5 5 Enter")
    child.sees("Hole 4 needs hot pink, not sky blue.")
    expect(board.rows).to_have_count(0)
    board.type("3 4 5 6 Enter")
    child.sees("No clues came")
    board.type("3 4 5 1 Enter")
    check(child, "Which peg earned it?")
    child.press("green")
    child.sees("Row 1 ruled out green")
    child.press("red")

    child.page.reload()
    child.sees("clues say how many pegs, never which")
    board.type("3 1 4 5 Enter")
    board.expect_row(3, [3, 1, 4, 5], (0, 1))
    board.type("1 1 3 1 Enter")
    child.press("3")
    child.sees("all three would have earned a clue")
    child.press("2", "Notes")
    board.color(2).click()
    child.sees("Row 1 has no blue")
    board.button("blue (2), crossed out").click()
    board.place([3, 4, 5, 6])
    child.expect_status("Crack it yourself")
    child.press("Notes")
    board.type("1 1 2 2 Enter")
    child.sees("This can’t be the code. Row 2 got 1 peg in the right place.")
    board.type("1 2 2 1 Enter")
    check(child, "That is the whole game.")

    child.follow("Climb the ladder")
    child.sees("Play stage 1")
    child.page.go_back()
    child.follow("Skip")
    child.expect_status("Fill row 1 of 12")
    expect(child.button("Learn in 2 minutes")).to_have_count(0)
    child.page.go_back()
    child.expect_status("Step 1 of 8")
    expect(board.color(3)).to_be_visible()
    board.type("3 4 5 6 Enter")
    child.sees("No clues came")
    child.press("Notes")
    board.color(3).click()
    # A lesson that was left in one tab leaves no notes in the next.
    again = child.new_tab("/learn")
    again.expect_status("Step 1 of 8")
    expect(again.board.color(3)).to_be_visible()
    child.open("/records").sees("No records yet")


def test_the_lesson_and_the_help_are_true_with_a_colour_in_hand(visit):
    sticky = {"pegbreak:preferences": {"version": 1, "value": {"stickyColors": True}}}
    child = visit("/learn", script=seed(sticky))
    board = child.board
    child.sees("tap a colour, then each hole it goes in")
    for peg, holes in (3, [1]), (4, [2]), (6, [3, 4]):
        board.color(peg).click()
        for hole in holes:
            board.hole(hole).click()
    child.press("Check")
    child.sees("With sky blue in hand, tap that hole.")
    board.color(5).click()
    board.hole(3).click()
    child.press("Check")
    child.sees("No clues came")
    child.menu("How to play")
    child.sees("A peg stays in hand until you tap it again")


def test_puzzles_explain_hint_and_keep_count(visit, tmp_path):
    solver = visit("/puzzle/expert/1")
    board = solver.board
    solver.sees("There is no such level.")
    solver.follow("Try a puzzle")
    board.expect_row(2, [4, 4, 3], (1, 1))
    board.type("4 4 3 Enter")
    check(solver, "This can’t be the code. Row 2 got 2 colours right.")
    expect(board.rows.nth(1)).to_have_attribute("data-marked", "true")
    solver.press("Hint")
    solver.sees("So the code has no red or blue.")
    board.expect_holes([None] * 3)
    solver.press("Hint")
    solver.sees("2/2")
    solver.open("/puzzle/easy/2").board.type("1")
    board.expect_holes([1, None, None])
    solver.open("/puzzle/easy/1")
    solver.expect_status("With hints")
    expect(board.button("red (1), crossed out")).to_be_visible()
    solver.press("Earlier hint")
    check(solver, "So the code has no red or blue.")
    board.type(f"{answer('easy', 1)} Enter")
    expect(board.news).to_contain_text("Solved!")
    solver.follow("Next puzzle")
    solver.expect_status("Easy puzzle 2")
    board.expect_holes([1, None, None])
    assert "easy-1" not in solver.stored("drafts") + solver.stored("puzzleHints")
    board.type(f"{answer('easy', 2)} Enter")
    solver.sees("A clean solve")

    solver.open("/Puzzle/HARD/3.")
    board.type(f"{answer('hard', 3)} Enter")
    solver.expect_status("Solved!")
    check(solver.open("/puzzle"), "Only one code fits")
    solver.follow("Easy")
    solver.expect_status("Easy puzzle 3")

    with solver.open("/link").page.expect_download() as download:
        solver.press("Export")
    download.value.save_as(tmp_path / "mine.json")
    other = visit("/link")
    other.page.locator("[type=file]").set_input_files(tmp_path / "mine.json")
    other.sees("Imported.")
    check(other.open("/records"), "A clean solve has no hint")
    expect(other.page.get_by_role("listitem")).to_have_text(
        [re.compile(r"Easy\s*2 solved\s*1 clean"), re.compile("Medium0"), re.compile("Hard1")]
    )


def test_a_review_offers_the_position_that_had_one_answer(visit):
    friend = visit("/g/6x12-1221-3456-2112-1111-1221")
    friend.sees("Each row is graded here")
    expect(friend.page.get_by_text("only one code was left")).to_have_count(0)
    friend.page.keyboard.press("End")
    friend.sees("After row 2 only one code was left.")
    friend.follow("as a puzzle")
    friend.expect_status("Puzzle from a game")
    expect(friend.board.rows).to_have_count(2)
    friend.press("Hint")
    friend.page.reload()
    friend.expect_status("With hints")
    friend.board.type("1 2 2 1 Enter")
    friend.sees("Solved with hints.")
    friend.open("/g/6x12-1221-3456-1221?puzzle").sees("More than one code fits")
