"""Picks one process to send an alert that several may find due."""

import secrets

from pegbreak.store.base import CARD, Documents


async def is_first(documents: Documents, deed: str, ttl: int) -> bool:
    """Return True to the first to claim this deed, and for `ttl` seconds False to all others."""
    return await documents.save(f"{CARD}alerted:{deed}", None, secrets.token_hex(8).encode(), ttl)
