"""What the tests of the stores share."""

from pathlib import Path

import pytest

SCHEMA_1 = Path(__file__).parents[1] / "fixtures" / "rooms-schema-1.sql"
REAL = ["redis", "cluster"]
SHARED = ["fakeredis", *REAL]
every_store = pytest.mark.parametrize("open_store", ["sqlite", *SHARED], indirect=True)
shared_stores = pytest.mark.parametrize("open_store", SHARED, indirect=True)


def listen(store, topic):
    """Return a list that gets a topic's news."""
    heard = []
    store.subscribe(topic, heard.append)
    return heard
