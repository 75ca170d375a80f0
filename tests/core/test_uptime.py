"""The shared record in which outages are found."""

from pathlib import Path

from pegbreak.common.outages import Outage
from pegbreak.core.outage_record import OUTAGES_KEPT, Record, decode

SAVED = (Path(__file__).parents[1] / "fixtures" / "logbook-1.json").read_bytes()


def signed(*signatures):
    record = Record()
    for process, at in signatures:
        record = record.signed_by(process, at, at + 4_000)
    return record


def test_only_a_silence_of_every_process_is_an_outage():
    relay = [("a", 0), ("b", 1_000), ("b", 3_000), ("b", 5_000), ("b", 7_000)]
    assert signed(*relay) == Record({"b": 7_000}, (), changeover=2_000, busy_until=11_000)
    record = signed(*relay, ("a", 77_000), ("b", 77_001))
    assert record.outages == (Outage(7_000, 77_000),)


def test_the_record_stays_small():
    record = signed(*((str(n), n * 10_000) for n in range(100)))
    assert (len(record.signed), len(record.outages)) == (1, OUTAGES_KEPT)


def test_a_clock_far_ahead_hides_no_outage():
    record = signed(("ahead", 10**9), ("a", 0), ("a", 70_000))
    assert record.outages == (Outage(0, 70_000),)


def test_clocks_that_disagree_do_not_make_every_beat_an_outage():
    beats = [
        (name, at + skew) for at in (0, 2_000, 4_000) for name, skew in (("a", 10**6), ("b", 0))
    ]
    assert signed(*beats).outages == ()


def test_a_released_record_opens_and_a_damaged_one_starts_afresh():
    assert decode(SAVED).outages == (Outage(1798160000000, 1798160070000),)
    assert decode(SAVED[:-9]) == decode(b'{"signed":{"\xff":1}}') == decode(None) == Record()


def test_while_nobody_plays_a_minute_between_signatures_is_no_outage():
    record = signed(("a", 0))
    for at in 2_000, 4_000, 64_000, 124_000:
        record = record.signed_by("a", at)
    assert (record.outages, record.is_busy(124_000)) == ((), False)
    assert record.signed_by("a", 200_000).outages == (Outage(124_000, 200_000),)


def test_a_clock_in_an_empty_room_keeps_every_process_signing_even_past_an_outage():
    record = Record().signed_by("a", 0, busy_until=60_000).signed_by("b", 30_000)
    assert (record.outages, record.is_busy(89_000)) == ((Outage(0, 30_000),), True)


def test_a_part_of_a_cluster_is_away_until_any_process_reaches_it():
    part = (0, 5460)
    record = Record().with_slots_away([part], 1_000, 3_000).with_slots_away([part], 5_000, 5_000)
    assert record.slots_away == {part}
    (over,) = record.with_slots_away([], 9_000, 9_000).slot_outages
    assert (over.start, over.end, over.covers(5460), over.covers(5461)) == (
        1_000,
        9_000,
        True,
        False,
    )
    assert record.with_slots_away([], 2_000, 2_000).slot_outages == ()
