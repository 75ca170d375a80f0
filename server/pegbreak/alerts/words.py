"""What an alert says, in each language of the page. It names no code and no pegs."""

from typing import Literal

import msgspec

from pegbreak.alerts.subscriptions import Subscription
from pegbreak.core.due import Work

Cause = Literal["joined", "ended", "move", "rematch", "finished", "daily"]

_EN = {
    "move": ("Your move", "Your game with {names}"),
    "joined": ("Someone has joined", "Your game with {names}"),
    "ended": ("The game is over", "Your game with {names}"),
    "rematch": ("Another game?", "Your game with {names}"),
    "finished": ("Someone has finished your challenge", "See how {names} did"),
    "daily": ("A new daily code is ready", "Can you crack it?"),
}
_ES = {
    "move": ("Te toca", "Tu partida con {names}"),
    "joined": ("Ha entrado alguien", "Tu partida con {names}"),
    "ended": ("La partida ha terminado", "Tu partida con {names}"),
    "rematch": ("¿Otra partida?", "Tu partida con {names}"),
    "finished": ("Alguien ha terminado tu reto", "Mira cómo le fue a {names}"),
    "daily": ("Ya hay un nuevo código del día", "¿Podrás descifrarlo?"),
}
_WORDS = {"en": _EN, "es": _ES}
_NAMELESS = {"en": "Tap to open the game", "es": "Toca para abrir la partida"}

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

    def is_for(self, subscription: Subscription) -> bool:
        if self.endpoint not in (None, subscription.endpoint):
            return False
        asked = subscription.daily_after
        return self.day is None or (asked is not None and asked < self.day)

    @property
    def tag(self) -> str:
        """A later alert replaces one with the same tag."""
        return self.place or "daily"

    def message(self, language: str) -> bytes:
        """Return what the service worker gets."""
        title, body = _WORDS[language_for(language)][self.cause]
        if self.place and not self.names:
            body = _NAMELESS[language_for(language)]
        return msgspec.json.encode(
            {
                "title": title,
                "body": body.format(names=", ".join(self.names)[:_MOST_LETTERS]),
                "tag": self.tag,
                "url": f"/r/{self.place}" if self.place else "/daily",
                "lang": language_for(language),
                # Midnight UTC is the small hours for many.
                "silent": self.cause == "daily",
            }
        )


def language_for(locale: str | None) -> str:
    language = (locale or "").partition("-")[0].lower()
    return language if language in _WORDS else "en"
