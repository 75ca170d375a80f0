"""A family's days and a class's term. 6 January 2127 is a Monday."""

import csv
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.bots import bots_at
from tests.browser.devices import token_of
from tests.browser.visitor import check

NARROW = {"width": 320, "height": 568}


@pytest.fixture
def joiner(world):
    with bots_at(world.site.url) as bot:

        def join(club, name):
            (member := bot()).do("club:join", club=club, name=name)
            return member

        yield join


def start_club(visitor, title, name):
    visitor.through("With a group", "A club")
    visitor.page.get_by_label("Title").fill(title)
    visitor.page.get_by_label("Your name").fill(name)
    visitor.press("Start a club")
    check(visitor, "Now invite the others")
    return visitor.page.get_by_label("Link to the club").input_value().rpartition("/")[2]


def play(world, member, day, rows):
    code = world.code_of(day)
    member.enter("room:daily", day=f"2127-01-{day}")
    for row in range(rows):
        pegs = code if row == rows - 1 else [peg % 6 + 1 for peg in code]
        member.do("row:confirm", row=row, pegs=pegs)


def expect_table(visitor, *lines):
    expect(visitor.in_front.locator("tbody tr")).to_have_text(
        [re.compile(r"^\s*" + r"\s*".join(line.split()) + r"\s*$") for line in lines]
    )


def test_a_family_plays_each_day_and_compares(world, joiner):
    world.at("05T12:00Z")
    mum = world.visit("/", "Europe/London", viewport=NARROW)
    club = start_club(mum, "The <b>Okafors", "Mum")
    dad, sam = joiner(club, "Dad"), joiner(club, "Sam")
    play(world, dad, "05", 3)
    play(world, sam, "05", 3)
    mum.sees("2 of 3 played")

    # It is Monday in Auckland, and still Sunday in London.
    gran = world.visit("/", "Pacific/Auckland", color_scheme="dark")
    gran.join(f" {club[:4].lower()}-{club[4:]} ")
    check(gran, "Members see your name")
    assert "Mum" not in gran.page.inner_text("body")
    gran.page.get_by_label("Your name").fill("Gran")
    gran.press("Join the club")
    expect(gran.page.locator(".club-winners")).to_contain_text("still be played Dad and Sam 10")
    play(world, dad, "06", 4)
    check(gran, "Boards open once you have finished.")
    expect(gran.page.get_by_role("button", name="Dad")).to_have_count(0)

    gran.follow("Play today")
    gran.board.guess(world.code_of("06"))
    gran.follow("2 of 4 played")
    gran.page.get_by_role("button", name="Dad").click()
    check(gran, "Accuracy")
    expect(gran.sheet.locator(".review-number")).to_have_count(4)
    gran.press("Applause: 0")
    expect(gran.button("Applause: 1")).to_have_attribute("aria-pressed", "true")
    gran.page.go_back()
    expect_table(gran, "1 Gran 12 12", "2 Dad 9 9", "Mum 0", "Sam 0")

    # At her own midnight Mum's open page turns to the new day and week.
    world.at("06T00:01Z")
    expect(mum.page.get_by_role("img", name="Applause: 1")).to_be_visible()
    check(mum, "Still to play: Sam")
    mum.choose("All time")
    expect_table(mum, "1 Dad 2 9.5 19", "2 Gran 1 12.0 12", "3 Sam 1 10.0 10", "Mum 0 – 0")
    mum.choose("Week")
    mum.press("Week before")
    expect_table(mum, "1 Dad 10 10", "1 Sam 10 10", "Mum 0", "Gran 0")
    mum.page.evaluate("navigator.share = async ({ text }) => void (window.shared = text); 0")
    mum.press("Share the week")
    assert mum.page.evaluate("shared").split("\n")[1] == "⬜⬜⬜⬜⬜⬜🟩 🥇 Dad · 10"
    world.at("06T12:01Z")
    expect(mum.page.locator(".club-winners")).to_contain_text("Winners Dad and Sam 10 points")
    mum.open(f"/c/{club}?day=2127-01-05").sees("2 of 4 played")
    expect(mum.page.locator(".club-day")).to_contain_text("Yesterday")
    mum.page.get_by_role("link", name="Home", exact=True).click()
    check(mum, "2 of 4 played")

    gran.follow("Members and settings")
    gran.press("Leave the club")
    gran.sees("hidden until you join again")
    gran.press("Leave the club")
    gran.sees("With a group")
    expect(gran.page.get_by_text("Okafors")).to_have_count(0)
    mum.follow("The <b>Okafors")
    mum.sees("1 of 3 played")


def test_a_teacher_sets_homework_keeps_order_and_gets_a_report(world, joiner):
    world.at("06T12:00Z")
    teacher = world.visit("/", "UTC")
    club = start_club(teacher, "Maths 7B", "Ms Fox")
    play(world, joiner(club, "=Ben"), "06", 3)
    german = world.visit(f"/c/{club}", "UTC", locale="de", viewport=NARROW)
    expect(german.button("Club beitreten")).to_be_in_viewport(ratio=1)
    pupil = world.visit(f"/c/{club}", "UTC")
    pupil.page.get_by_label("Your name").fill("Dragon")
    pupil.press("Join the club")

    def manage(name, action=None):
        teacher.open(f"/c/{club}?members").page.get_by_role("button", name=name).click()
        if action:
            teacher.press(action)

    manage("Dragon")
    teacher.sheet.get_by_label("Name").fill("Ana")
    teacher.press("Save", "Remove from the club")
    pupil.sees("A leader has removed you")
    teacher.press("Bring back Ana")
    for switch in ("Lock the club", "Hide the table"):
        teacher.page.get_by_role("checkbox", name=switch).check()
    check(teacher, "3 members")
    pupil.sees("Only leaders see the whole table")
    expect_table(pupil, "Ana 0")
    teacher.sees("Members see only their own results")
    pupil.sees("1 of 3 played")
    expect(pupil.page.get_by_text("=Ben")).to_have_count(0)

    teacher.follow("Maths 7B")
    teacher.follow("Set homework")
    teacher.sees("For Maths 7B.")
    teacher.page.get_by_label("Title").fill("Logic")
    teacher.page.locator(".create [type=submit]").click()
    expect(teacher.page).to_have_url(re.compile(r"/r/\w{6}$"))
    expect(teacher.page.get_by_role("link", name="Maths 7B")).to_have_attribute(
        "href", f"/c/{club}"
    )
    with bots_at(world.site.url) as bot:
        host, party = bot(token_of(teacher)), teacher.page.url[-6:]
        host.do("party:join", party=party)
        code = host.do("party:highlights", round=1)["code"]
        pupil.open("/").follow("Logic")
        pupil.board.guess(code)
        pupil.board.expect_code(code)
        teacher.sees("Ana")
        pupil.menu()
        pupil.follow("Maths 7B")
        pupil.sees("Only leaders see the whole table")
        host.do("party:end", round=1)

    # Ana loses her phone, and the club is locked.
    manage("Ana", "Move to a new device")
    link = teacher.page.get_by_label("Private link", exact=True).input_value()
    new = world.visit(f"/c/{club}", "UTC")
    new.sees("A leader has locked this club.")
    new.open("/").join(f"Here you are: {link}.")
    check(new, "Are you Ana?")
    new.press("Carry on as Ana")
    new.page.get_by_role("button", name="Logic").click()
    expect_table(new, "Ana 12")
    assert "member=" not in new.page.url
    pupil.open(f"/c/{club}#{link.partition('#')[2]}").sees("That private link has been used")

    teacher.open(f"/c/{club}").follow("Report")
    check(teacher, "Logic")
    with teacher.page.expect_download() as saved:
        teacher.press("Download results")
    lines = list(csv.reader(Path(saved.value.path()).read_text("utf-8-sig").splitlines()))
    assert lines[0][4::2] == ["Daily code 2127-01-06: points", "Logic 2127-01-06: points"]
    assert lines[1:] == [
        ["'=Ben", "1", "10", "1", "10", "1", "", ""],
        ["Ana", "1", "12", "0", "", "", "12", "0"],
        ["Ms Fox", "0", "0", "0", "", "", "", ""],
    ]
    teacher.page.get_by_label("From").fill("2127-01-07")
    teacher.sees("Nothing was played on these dates.")
