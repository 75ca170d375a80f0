"""What an alert says, in the subscriber's language. It names no code and no pegs."""

from typing import Literal

import msgspec

from pegbreak.alerts.subscriptions import Subscription
from pegbreak.common.nicknames import translated
from pegbreak.common.words import words_for
from pegbreak.core.due import Work

Cause = Literal["joined", "ended", "move", "rematch", "finished", "daily", "club"]

_BODIES = {"finished": "push-finished", "daily": "push-daily", "club": "push-club"}

_MOST_LETTERS = 200
"""A push holds 4 KB, and one character of a name can be many code points."""


class Alert(Work, frozen=True):
    kind = "alert"
    owner: str
    cause: Cause
    place: str | None = None
    names: tuple[str, ...] = ()
    """Whom it is about, as far as they have names."""
    day: str | None = None
    """Whose code it is about."""
    at: int = 0
    """When it came about, so that one which is sent late cannot replace a newer one."""
    sender: str = ""
    """The owner whose share of the queues it takes."""
    endpoint: str | None = None
    """The one device that it is still due to, if the others have had it."""
    until: int | None = None
    """When it is too late to show it."""
    club: str | None = None
    """Its title stands in `names`."""
    played: int = 0
    """How many of its members have."""
    nicknames: bool = False

    def is_for(self, subscription: Subscription) -> bool:
        if self.endpoint not in (None, subscription.endpoint):
            return False
        asked = subscription.daily_after
        return self.day is None or (asked is not None and asked < self.day)

    @property
    def tag(self) -> str:
        """A later alert replaces one with the same tag."""
        return self.place or self.cause

    def message(self, language: str) -> bytes:
        """Return what the service worker gets."""
        say = words_for(language)
        names = [translated(name, say) if self.nicknames else name for name in self.names]
        nameless = self.place and not self.names
        body = "push-nameless" if nameless else _BODIES.get(self.cause, "push-game")
        url = f"/c/{self.club}" if self.club else f"/r/{self.place}" if self.place else "/daily"
        return msgspec.json.encode(
            {
                "title": say(f"alerts-news-{self.cause}"),
                "body": say(body, names=say.listed(names)[:_MOST_LETTERS], count=self.played),
                "tag": self.tag,
                "url": url,
                "lang": say.language,
                # The server may not know what time it is for the reader.
                "silent": self.cause == "daily",
            }
        )
