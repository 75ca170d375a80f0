from tests.support.table import Table


def with_open_panel():
    table = Table()
    table.send(0, "code:set", code=[1, 2, 3, 4])
    table.wait(500)
    table.guess(1, [1, 1, 2, 2])
    return table


def test_a_clue_panel_fills_itself_in_after_a_minute():
    table = with_open_panel()
    table.wait(30)
    table.send(1, "shield:set", open=True)
    table.wait(29.999)
    assert table.board.phase == "clues"
    table.wait(0.001)
    assert (table.events, table.board.rows[0].misplaced) == (["clues_placed"], 1)


def test_an_offline_maker_is_waited_for_five_seconds_from_when_they_left():
    table = with_open_panel()
    table.wait(20)
    table.offline = {0: table.now}
    table.wait(4.999)
    assert table.board.phase == "clues"
    table.wait(0.001)
    assert table.board.phase == "guessing"

    table.guess(1, [1, 1, 1, 1])
    table.wait(4.999)
    assert table.board.phase == "clues"
    table.wait(0.001)
    assert table.board.phase == "guessing"
