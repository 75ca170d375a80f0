from tests.chaos.faults import RedisFaults, faults_of
from tests.chaos.run import Plan, run


async def test_nothing_is_lost_or_leaked_through_one_fault_of_each_kind(tmp_path):
    pace = {"thinking_seconds": 0.1, "calm_seconds": 0.4, "zeal": 0.05, "wait_seconds": 15}
    pace["lease_ms"] = 6_000
    plan = Plan(1, rooms=8, parties=3, stories=4, moves=500, faults=faults_of(RedisFaults), **pace)
    report = await run(plan, tmp_path)
    print(report)
    assert report.violations == []
    assert report.moves >= plan.moves
    assert all([report.polling, report.rejoins, report.unavailable.count])
    assert any(report.waits.values())
    kinds = "game", "party", "challenge", "homework", "party move", "history entry", "club result"
    assert all(report.counts[kind] for kind in kinds)
    kinds = "room:leave", "game:claim", "seat move", "seat:computer", "round by the clock"
    assert all(report.counts[kind] for kind in kinds)
