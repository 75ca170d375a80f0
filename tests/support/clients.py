"""A Socket.IO client that remembers all it hears."""

import asyncio
import secrets

import socketio

PATIENCE = 30


async def eventually(condition, seconds=PATIENCE):
    """Wait for something that has no event to wait on. The condition may be a coroutine."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := await result if asyncio.iscoroutine(result) else result:
                return result
            await asyncio.sleep(0.01)


class Client:
    def __init__(self, token=None):
        self.token = token or secrets.token_urlsafe(24)
        self.socket = socketio.AsyncClient(reconnection=False, handle_sigint=False)
        self.socket.on("*", self._hear)
        self.pushes = []
        self.room = self.seat = self.presence = None

    async def connect(self, url, transports=("websocket",), auth=None, **options):
        auth = {"token": self.token, **(auth or {})}
        await self.socket.connect(
            url, auth=auth, transports=list(transports), wait_timeout=PATIENCE, **options
        )
        return self

    async def close(self):
        await self.socket.disconnect()
        if self.socket.eio.http:
            await self.socket.eio.http.close()

    def _hear(self, event, payload):
        self.pushes.append((event, payload))
        if event == "room:presence":
            self.presence = payload
        elif event == "room:update" and payload["room"]["version"] > self.version:
            self.room, self.seat = payload["room"], payload["seat"]

    @property
    def version(self):
        return self.room["version"] if self.room else 0

    @property
    def board(self):
        return self.room["boards"][0]

    def heard(self, event):
        return [payload for name, payload in self.pushes if name == event]

    @property
    def events(self):
        return [event["type"] for update in self.heard("room:update") for event in update["events"]]

    async def call(self, command, argument):
        return await self.socket.call(command, argument, timeout=PATIENCE)

    async def ask(self, command, **arguments):
        """Send a command for the current game, and return its ack."""
        return await self.call(
            command, {"game": self.room["game"] if self.room else 1, **arguments}
        )

    async def do(self, command, **arguments):
        ack = await self.ask(command, **arguments)
        assert ack["ok"], ack
        return ack

    async def refusal(self, command, **arguments):
        ack = await self.ask(command, **arguments)
        assert not ack["ok"], ack
        assert ack["error"]["message"]
        return ack["error"]["code"]

    async def create(self, name=None, **settings):
        return await self.enter("room:create", name=name, settings=settings)

    async def join(self, room_id, role="player", name=None):
        return await self.enter("room:join", room=room_id, name=name, **{"as": role})

    async def enter(self, command, **arguments):
        self.room = None
        ack = await self.do(command, **arguments)
        if ack["room"]["version"] >= self.version:
            self.room, self.seat = ack["room"], ack["seat"]
        return self.room["id"]

    async def sees(self, other):
        """Wait until this client is as up to date as the other."""
        await eventually(lambda: self.version >= other.version)

    async def sees_presence(self, online, spectators):
        await eventually(
            lambda: (
                self.presence
                and (self.presence["online"], self.presence["spectators"]) == (online, spectators)
            )
        )
