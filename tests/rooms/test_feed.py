from types import SimpleNamespace

from pegbreak.rooms.feed import Feed
from tests.support.clients import eventually
from tests.support.clock import MovableClock


def feed_of(clock, *versions):
    shown = []
    feed = Feed(clock, lambda old, new: shown.append((old.version, new.version)))
    for version in (1, *versions):
        feed.offer(SimpleNamespace(version=version))
    return shown


async def test_a_version_that_overtakes_another_waits_for_it():
    assert feed_of(MovableClock(), 4, 2, 1, 3, 3, 4) == [(1, 2), (2, 3), (3, 4)]


async def test_news_that_never_comes_is_skipped():
    shown = feed_of(clock := MovableClock(), 5, 3)
    assert shown == []
    clock.skip(1)
    await eventually(lambda: shown)
    assert shown == [(1, 3), (3, 5)]
