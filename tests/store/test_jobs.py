"""What due work relies on, on every store."""

import pytest

from pegbreak.common.errors import StoreError
from pegbreak.store.base import Job, JobId
from tests.support.stores import every_store


async def works_of(store, place):
    """The stores of other tests' servers may share this Redis."""
    return sorted([job.work async for job in store.jobs.everything() if job.id.place == place])


@every_store
async def test_a_job_lands_only_with_its_save_and_only_once(open_store, room, key):
    def job(place, name):
        return [Job(JobId(place, name), 2**50, name.encode())]

    store, group = await open_store(), f"G{room}"
    for name, document in ("first", b"1"), ("repeat", b"1"), ("lost", b"2"):
        await store.save(key, None, document, 60, job(room, name))
    for name in "head", "head again":
        await store.groups.save_head(group, None, b"h", 60, None, job(group, name))
    for name in "member", "member again":
        await store.groups.save_member(group, b"h", "ann", None, b"1", 9, job(group, name))
    assert await works_of(store, room) == [b"first"]
    assert await works_of(store, group) == [b"head", b"member"]


@every_store
async def test_a_due_job_is_taken_by_one_process_until_its_lease_ends(open_store, room):
    one, two = (await open_store()).jobs, (await open_store()).jobs
    early, late = JobId(room, "early"), JobId(room, "late")
    for job in Job(early, 10, b"1"), Job(late, 20, b"2"), Job(early, 99, b"1"):
        await one.add(job)
    assert await one.take(9, 50, 9) == ([], 10)
    assert await one.take(10, 50, 9) == ([early], 20)
    assert await two.take(49, 60, 9) == ([late], 50)
    two.put_off(late, 40)
    assert await two.take(50, 70, 1) == ([late], 50)
    for job in early, late:
        await two.finish(job)
    assert (await two.load(early), (await two.take(99, 99, 9))[0]) == (None, [])


@pytest.mark.parametrize("open_store", ["cluster"], indirect=True)
async def test_in_a_cluster_no_save_lands_whose_job_could_not_be_found(open_store, room, key):
    store = await open_store()
    save = store._servers.save

    def fail_to_enter(command, channel=None):
        if command[0] == "ZADD":
            raise StoreError
        return save(command, channel)

    store._servers.save = fail_to_enter
    with pytest.raises(StoreError):
        await store.save(key, None, b"1", 60, [Job(JobId(room, "job"), 2**50, b"1")])
    assert await store.load(key) is None
