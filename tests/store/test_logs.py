from random import Random

from pegbreak.store.base import ENTRY_BYTES, PAGE_BYTES, LogEntry, pages_of
from pegbreak.store.keys import LOG, Key
from tests.support.clients import eventually
from tests.support.stores import every_store, listen, shared_stores


async def whole(store, log):
    return [entry async for page in pages_of(store.logs, log) for entry in page]


@every_store
async def test_a_log_follows_its_rules_through_any_appends(open_store, room):
    store, random, model = await open_store(), Random(1), {}
    times = iter(random.sample(range(1_798_000_000_000, 1_798_000_001_000), 1000))
    for _ in range(60):
        batch = [
            LogEntry(
                f"ñ {random.randrange(40)}",
                random.randbytes(3),
                rank,
                None if rank else next(times),
            )
            for rank in random.choices(
                (0, 1, 1_798_000_000_000), (30, 1, 1), k=random.randint(1, 4)
            )
        ]
        await store.logs.append(room, batch, 10, 60)
        for entry in batch:
            if entry.name not in model or model[entry.name].rank < entry.rank:
                model.pop(entry.name, None)
                model[entry.name] = entry
        for _, name in sorted((it.time, it.name) for it in model.values() if it.time)[:-10]:
            del model[name]
        assert await whole(store, room) == list(model.values())


@every_store
async def test_pages_are_bounded_and_only_growth_is_counted(open_store, room):
    store = await open_store()
    entries = [LogEntry(f"{n:03}", b"x" * 997) for n in range(400)]
    assert await store.logs.append(room, entries, 1, 60) == 400 * (1000 + ENTRY_BYTES)
    assert await store.logs.append(room, entries, 1, 60) == 0
    assert await store.logs.append(room, [LogEntry("399", b"x" * 1000, 1)], 1, 60) == 3
    page = await store.logs.read(room, 0)
    assert (len(page.entries), page.more) == (PAGE_BYTES // (1000 + ENTRY_BYTES) + 1, True)
    assert await store.logs.number_of(room, page.entries[-1].name) == page.last
    assert len(await whole(store, room)) == 400


@every_store
async def test_a_log_is_renewed_and_deleted_and_its_numbers_never_come_again(
    open_store, room, clock
):
    store = await open_store()
    await store.logs.append(room, [LogEntry("a", b"")], 1, 60)
    first = await store.logs.number_of(room, "a")
    store.logs.renew(room, 1000)
    assert dict([log async for log in store.logs.everything()])[room] >= 990
    await store.logs.delete(room)
    assert (await whole(store, room), await store.logs.number_of(room, "a")) == ([], None)
    clock.skip(1)
    await store.logs.append(room, [LogEntry("b", b"")], 1, 60)
    assert (await store.logs.read(room, first)).entries == [LogEntry("b", b"")]


@shared_stores
async def test_another_process_hears_of_an_entry(open_store, room):
    here, there = await open_store(), await open_store()
    heard = listen(there, Key(LOG, room))
    await eventually(lambda: heard)
    await here.logs.append(room, [LogEntry("a", b"")], 1, 60)
    await eventually(lambda: [news.kind for news in heard] == ["missed", "member"])
