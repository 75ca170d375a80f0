"""What was stored for a party opens in every later release."""

from pathlib import Path

import pytest
from msgspec import json
from msgspec.structs import astuple, replace

from pegbreak.common.errors import Reason, Refusal
from pegbreak.parties.rules import boards, clock, document, highlights, reports, summary
from pegbreak.parties.rules.roster import Roster
from pegbreak.parties.rules.state import Moment
from tests.support.terms import terms_of

FIXTURES = Path(__file__).parents[2] / "fixtures"
PARTY = (FIXTURES / "party-format-1.json").read_bytes().strip()
PLAYER = (FIXTURES / "player-format-1.json").read_bytes().strip()
DAY = 24 * 60 * 60


def read(party=PARTY, player=PLAYER):
    party = document.decode_party("K7QM2X", party)
    return party, document.decode_player(party, player)


def test_format_1_opens_and_is_written_the_same():
    party, player = read()
    assert (party.phase, party.round, boards.score(party, player)) == (
        "playing",
        3,
        (9, 4000),
    )
    assert (document.encode_party(party), document.encode_player(player)) == (PARTY, PLAYER)


def test_format_2_opens_and_is_written_the_same():
    saved = (FIXTURES / "party-format-2.json").read_bytes().strip()
    party = document.decode_party("K7QM2X", saved)
    assert (party.first, document.encode_party(party)) == ("F7QM2X", saved)
    saved = (FIXTURES / "player-format-2.json").read_bytes().strip()
    player = read(player=saved)[1]
    assert (player.results[1].guesses, document.encode_player(player)) == (((1, 2, 3, 4),), saved)


def test_format_3_has_the_rules_that_limit_guesses():
    saved = (FIXTURES / "party-format-3.json").read_bytes().strip()
    party = document.decode_party("K7QM2X", saved)
    assert (party.rules.strict, document.encode_party(party)) == (True, saved)


def test_format_3_has_a_prepared_party():
    saved = (FIXTURES / "party-format-3-homework.json").read_bytes().strip()
    party = document.decode_party("K7QM2X", saved)
    assert (party.title, party.is_relaxed, document.encode_party(party)) == ("3B", True, saved)


def test_format_3_has_the_rounds_that_were_skipped():
    saved = document.encode_party(replace(read()[0], skipped=2))
    assert (json.decode(saved)["format"], read(saved)[0].skipped) == (3, 2)


def test_kept_results_have_the_shape_that_devices_hold():
    party, player = read()
    roster = Roster(clock.end_round(party, 1798200060000))
    roster.put("ann", 1, player)
    heading, lines = summary.summary_of(roster, Moment(0))
    kept = json.decode((FIXTURES / "party-results-1.json").read_bytes())
    assert json.decode(json.encode(heading)) | {"format": 1, "parts": 1} == kept["party/K7QM2X"]
    assert json.decode(json.encode([line for _, line in lines])) == kept["party/K7QM2X/0"]


def test_every_field_and_value_has_its_format():
    """`encode_party` must know any other."""
    first = set((FIXTURES / "party-format-1-terms.txt").read_text().split())
    assert terms_of(document.PartyDocument) | terms_of(document.PlayerDocument) == {
        *first,
        "Party.first",
        "Rules.distinct",
        "Rules.strict",
        "Result.guesses",
        *(f"Party.{name}" for name in ("title", "club", "codes", "team_changes", "skipped")),
        *(f"PartySettings.{name}" for name in ("pace", "days", "teams", "names", "host_plays")),
        *("pace=live", "pace=relaxed", "names=shown", "names=hidden"),
        *(f"teams={count}" for count in (0, *range(2, 9))),
        *("TeamChange.arrived", "TeamChange.number", "Player.renamed", "Player.twin", "Player.bot"),
    }


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b'"format":1', b'"format":99', Reason.ROOM_TOO_NEW),
        (b'"name":', b'"team":1,"name":', Reason.ROOM_TOO_NEW),
        (b'"kind":"party"', b'"kind":"league"', Reason.ROOM_TOO_NEW),
        (b'"round":3', b'"round":4', Reason.ROOM_DAMAGED),
        (b"[1,2,3,4]", b"[1,2]", Reason.ROOM_DAMAGED),
        (b"{", b"", Reason.ROOM_DAMAGED),
    ],
)
def test_what_cannot_be_written_back_safely_is_refused(old, new, reason):
    with pytest.raises(Refusal) as refused:
        read(PARTY.replace(old, new), PLAYER.replace(old, new))
    assert refused.value.reason is reason


def test_a_released_challenge_is_relaxed_for_30_days_and_is_written_the_same():
    saved = (FIXTURES / "party-format-1-challenge.json").read_bytes().strip()
    challenge = document.decode_party("K7QM2X", saved)
    assert (challenge.is_relaxed, document.encode_party(challenge)) == (True, saved)
    made = challenge.rounds[0].started
    assert clock.deadline(challenge) == made + 30 * DAY * 1000
    assert document.lifetime(challenge, made + 29 * DAY * 1000) == 8 * DAY


def test_a_released_players_earlier_boards_are_missing_but_their_results_are_not():
    party, player = read()
    roster = Roster(party)
    roster.put("ann", 1, player)
    assert highlights.played(party, roster.entrant("ann"), 2, Moment(0)) is None
    assert astuple(reports.round_reports(party, player, Moment(0))[1]) == (4, "solved", 4000, None)
