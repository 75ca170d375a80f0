"""What the tests of the stores share."""

from pathlib import Path

import pytest

SCHEMA_1 = Path(__file__).parents[1] / "fixtures" / "rooms-schema-1.sql"
REAL = ["redis", "cluster"]
SHARED = ["fakeredis", *REAL]
every_store = pytest.mark.parametrize("open_store", ["sqlite", *SHARED], indirect=True)
shared_stores = pytest.mark.parametrize("open_store", SHARED, indirect=True)


class Ears(list):
    def on_saved(self, room_id, document):
        self.append(("saved", room_id, document))

    def on_note(self, room_id, note):
        self.append(("note", room_id, note))

    def on_following(self, room_id):
        self.append(("following", room_id))
