"""Lets several parts listen to a store, which takes only one `Listener`."""

from pegbreak.store.base import Listener


class Listeners:
    """Passes all news to every listener. Each must ignore the ids that it does not follow."""

    def __init__(self, *listeners: Listener) -> None:
        self._listeners = listeners

    def on_saved(self, room_id: str, document: bytes) -> None:
        for listener in self._listeners:
            listener.on_saved(room_id, document)

    def on_note(self, room_id: str, note: bytes) -> None:
        for listener in self._listeners:
            listener.on_note(room_id, note)

    def on_following(self, room_id: str) -> None:
        for listener in self._listeners:
            listener.on_following(room_id)
