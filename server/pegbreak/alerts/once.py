"""Lets one process do what several may think of."""

import secrets

from pegbreak.store.base import CARD, Documents


async def is_first(documents: Documents, deed: str, ttl: int) -> bool:
    """Answer True to one caller only, for `ttl` seconds."""
    return await documents.save(f"{CARD}alerted:{deed}", None, secrets.token_hex(8).encode(), ttl)
