"""An outage is charged neither to a round's clock nor to a board."""

from msgspec.structs import replace

from pegbreak.common.outages import Outage
from pegbreak.parties.rules import boards, clock, playing
from pegbreak.parties.rules.state import Moment, Party, PartySettings, Player, Round

CODE = (1, 2, 3, 4)
PARTY = Party("K7QM2X", 2, "party", "host", PartySettings(clock=1), (Round(CODE, 1_000),))


def test_each_outage_is_given_back_once():
    moment = Moment(200_000, (Outage(0, 900), Outage(11_000, 111_000), Outage(150_000, 200_000)))
    later = clock.pass_time(PARTY, moment)
    assert (later.phase, clock.deadline(later)) == ("playing", 211_000)
    assert clock.pass_time(later, moment) is later
    assert clock.pass_time(later, replace(moment, now=300_000)).rounds[0].ended == 211_000


def test_an_outage_after_the_time_was_up_gives_nothing_back():
    moment = Moment(99_000, (Outage(70_000, 99_000),))
    assert clock.pass_time(clock.pass_time(PARTY, moment), moment).rounds[0].ended == 61_000


def test_a_boards_time_runs_from_when_it_was_dealt_and_not_during_an_outage():
    late = playing.join(PARTY, None, None, Moment(5_000), is_full=False)
    moment = Moment(30_000, (Outage(10_000, 20_000),))
    for player, time_ms in (Player(), 19_000), (late, 15_000):
        solved = playing.confirm_row(PARTY, player, moment, game=1, row=0, pegs=CODE)
        assert boards.score(PARTY, solved) == (12, time_ms)
