"""The one loop by which everything is saved: decide, and save if nobody else has saved first."""

from collections.abc import Awaitable, Callable

from pegbreak.common.errors import Refusal, StoreError

MAX_ATTEMPTS = 20

Saving = Awaitable[bool]
"""A save under way. It answers False if what it was decided on is no longer stored."""


async def decide_and_save(
    decide: Callable[[], Saving | None], reload: Callable[[], Awaitable[None]]
) -> bool:
    """Return whether anything was saved. Raise StoreError after `MAX_ATTEMPTS` lost races.

    `decide` looks at a copy, which may be behind or not loaded yet. So a refusal, or None for
    nothing to save, stands only once it has been decided after a `reload`.
    """
    is_fresh = False
    lost = 0
    while lost < MAX_ATTEMPTS:
        try:
            saving = decide()
        except Refusal:
            if is_fresh:
                raise
            saving = None
        if saving is not None:
            if await saving:
                return True
            lost += 1
        elif is_fresh:
            return False
        await reload()
        is_fresh = True
    raise StoreError("others kept saving first")
