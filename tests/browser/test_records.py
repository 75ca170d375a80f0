"""Records are set by play, kept on the device, and carried over in a file."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.visitor import check, seed

FILE = Path(__file__).parents[1] / "fixtures" / "records-file-1.json"
CODE = "1 2 3 4 Enter"


def listed(visitor):
    return visitor.page.get_by_role("img", name="Cracked on row")


def expect_records(visitor, *rows):
    expect(listed(visitor)).to_have_text([str(row) for row in rows])


def import_file(visitor, path):
    with visitor.page.expect_file_chooser() as chooser:
        visitor.press("Import")
    chooser.value.set_files(path)


def test_a_fair_win_in_a_room_sets_the_breakers_record_and_a_peeked_one_does_not(visit):
    first = visit("/friend")
    second = visit(first.create_room("Automatic")).sit_down()
    lists = [visitor.new_tab("/records") for visitor in (first, second)]
    first.expect_status("Set your code")
    first.board.type(CODE)
    second.board.type("1 1 2 2 Enter")
    second.board.expect_row(1, [1, 1, 2, 2], (1, 1))
    second.board.type(CODE)
    expect_records(lists[1], 2)
    lists[1].sees("Other people’s codes")

    for visitor in (first, second):
        visitor.button("Next game").click()
    second.expect_status("Set your code")
    second.board.type(CODE)
    first.press("Open the shield")
    first.sheet.get_by_role("button").last.click()
    first.board.expect_code([1, 2, 3, 4])
    first.board.type(CODE)
    first.expect_status("cracked")
    lists[0].page.reload()
    lists[0].sees("No records yet")


def test_a_file_moves_all_but_the_token_and_a_bad_one_changes_nothing(visit, tmp_path):
    choices = {"version": 1, "value": {"name": "Owl", "leftHanded": True}}
    token = {"version": 1, "value": "secret" * 5}
    old = visit("/link", script=seed({"pegbreak:token": token}))
    new = visit("/link", script=seed({"pegbreak:preferences": choices}))
    text = FILE.with_name("records-file-2.json").read_text()

    def bring(visitor, content, encoding="utf-8"):
        (tmp_path / "file").write_text(content, encoding)
        import_file(visitor, tmp_path / "file")

    for content, cause in [
        (text.replace('"row": 11', '"row": 99'), "Record 2 in that file is damaged"),
        (text[:-9], "cut short"),
        ("name,rows", "not a file exported from Pegbreak"),
        (text + " " * 20_000_000, "the limit is 20 MB"),
    ]:
        bring(old, content)
        expect(old.page.get_by_role("alert")).to_contain_text(cause)
    bring(old, text.replace("\n", "\r\n"), "utf-16")
    check(old, "Imported, with 3 new games.")

    with old.page.expect_download() as download:
        old.press("Export")
    exported = download.value.path().read_text()
    assert "secret" not in exported
    bring(new, exported, "utf-8-sig")
    new.sees("Imported, with 3 new games.")
    bring(new, exported)
    new.sees("Nothing new")
    new.open("/records")
    expect_records(new, 5, 11)
    expect(new.page.get_by_role("definition").last).to_have_text("9")
    expect(new.page.locator("html")).to_have_attribute("data-theme", "dark")
    new.open("/").press("Settings")
    expect(new.page.get_by_label("Your name")).to_have_value("Fox")
    expect(new.page.get_by_role("checkbox", name="Left-handed")).to_be_checked()


def test_two_tabs_keep_each_others_changes_and_erasing_can_be_undone(visit):
    one = visit("/link")
    import_file(one, FILE)
    one.sees("Imported")
    one.open("/records")
    two = one.new_tab("/records")
    one.page.get_by_role("button", name="Erase the record for 4 pegs").click()
    expect_records(two, 11)
    two.page.get_by_role("button", name="Erase the record for 6 pegs").click()
    expect_records(one)
    one.press("Undo")
    expect_records(two, 5)
    two.press("Undo")
    for left in ([11], []):
        one.page.get_by_role("button", name="Erase the record").first.click()
        expect_records(one, *left)
    one.sees("2 records erased.")
    one.press("Undo")
    expect_records(one, 5, 11)


def test_a_win_says_something_true_and_new(visit):
    def win(player, misses):
        player.expect_status("Fill row 1")
        code = json.loads(player.stored("game:solo"))["value"]["opening"]["code"]
        for row in range(misses):
            player.board.type(f"{' '.join(str(peg % 6 + 1) for peg in code)} Enter")
            expect(player.board.rows).to_have_count(row + 1)
        player.board.type(f"{' '.join(map(str, code))} Enter")

    player = visit("/play")
    win(player, 2)
    player.expect_status("Your first win!")
    player.sees("Your games are kept on this server")

    same_player = seed({"pegbreak:token": json.loads(player.stored("token"))})
    laptop = visit("/play", script=same_player)
    win(laptop, 1)
    laptop.expect_status("Your best yet: it was 3 rows")
    # Offline, the other device may have done better.
    laptop.context.set_offline(True)
    laptop.press("Next game")
    win(laptop, 0)
    laptop.expect_status("Under the solver’s average of 4.3")
