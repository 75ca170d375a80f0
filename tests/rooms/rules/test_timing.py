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


def test_a_clock_runs_only_while_the_breaker_can_move():
    table = Table(players=1, clock=1)

    def clock():
        return tuple(table.view(None)["boards"][0]["clock"].values())

    table.send(0, "code:set", code=[1, 2, 3, 4])
    table.wait(100)
    table.join(1)
    table.wait(20)
    assert clock() == (40_000, True)
    table.guess(1, [1, 1, 2, 2])
    table.wait(50)
    assert clock() == (40_000, False)
    table.send(0, "clues:confirm", row=0, exact=1, misplaced=1)
    table.wait(39.999)
    assert clock() == (1, True)
    table.wait(500)
    assert (clock(), table.board.ending, table.scores) == ((0, False), "out_of_time", [13, 0])


def test_a_duels_clocks_start_with_the_second_code():
    table = Table(mode="duel", clock=3)
    table.send(0, "code:set", code=[1, 2, 3, 4])
    table.wait(200)
    table.send(1, "code:set", code=[1, 2, 3, 4])
    table.wait(179)
    table.guess(0, [1, 2, 3, 4])
    table.wait(1)
    assert [board.ending for board in table.room.boards] == ["solved", "out_of_time"]
