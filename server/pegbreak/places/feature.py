"""What a feature is to the rest of the server."""

from aiohttp import web

from pegbreak.core.connection import Connection
from pegbreak.core.services import Services
from pegbreak.places.registry import Places


class Feature:
    """It is made once the store is open, and wires itself. `protocol.py` lists its commands."""

    def __init__(self, services: Services, places: Places) -> None:
        self.services = services
        self.places = places

    def routes(self) -> list[web.RouteDef]:
        return []

    async def start(self) -> None:
        """Called before the first client comes."""

    def on_disconnect(self, connection: Connection) -> None:
        pass

    async def close(self) -> None:
        """Called once every connection has gone, and before the store closes."""
