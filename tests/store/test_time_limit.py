import asyncio

import pytest

from pegbreak.store.time_limit import TimeLimit


@pytest.mark.parametrize("earlier_timer_rings", ["during the work", "before it"])
async def test_work_that_hangs_is_stopped_at_its_own_deadline(earlier_timer_rings):
    limit, loop = TimeLimit(), asyncio.get_running_loop()
    first_deadline = loop.time() + 0.05
    assert await limit.run(asyncio.sleep(0, "quick"), first_deadline) == "quick"
    if earlier_timer_rings == "before it":
        has_rung = asyncio.Event()
        loop.call_at(first_deadline + 0.01, has_rung.set)
        await has_rung.wait()

    deadline = loop.time() + 0.2
    hanging = asyncio.create_task(limit.run(loop.create_future(), deadline))
    await asyncio.wait([hanging], timeout=10)
    assert isinstance(hanging.exception(), TimeoutError)
    assert loop.time() > deadline - 0.01
