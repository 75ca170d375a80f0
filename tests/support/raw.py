"""Engine.IO spoken by hand, for what a well-behaved client library would never send."""

import json
import secrets

from aiohttp import WSMsgType

PATH = "/socket.io/?EIO=4&transport="


def greeting(token=None):
    return "40" + json.dumps({"token": token or secrets.token_urlsafe(24)})


class RawSocket:
    @classmethod
    async def open(cls, site, greet=True, url=None, token=None, **options):
        self = cls()
        url = url or site.url or await site.serve()
        self.socket = await site.http.ws_connect(f"{url}{PATH}websocket", **options)
        site.push_async_callback(self.socket.close)
        self.handshake = json.loads((await self.next("0"))[1:])
        if greet:
            await self.socket.send_str(greeting(token))
            await self.next("40")
        return self

    async def next(self, prefix):
        """Return the next frame that starts so, or None once the server has closed."""
        while (message := await self.socket.receive(timeout=30)).type is WSMsgType.TEXT:
            if message.data.startswith(prefix):
                return message.data
        return None

    async def ask_text(self, text):
        await self.socket.send_str(f"421{text}")
        while (frame := await self.next(("431", "2"))) == "2":
            await self.socket.send_str("3")
        return json.loads(frame[3:])[0]

    async def ask(self, *event):
        return await self.ask_text(json.dumps(event))

    async def is_closed_by_server(self):
        return await self.next("never") is None


class RawPoll:
    @classmethod
    async def open(cls, site):
        self = cls()
        self.http = site.http
        self.url = f"{site.url or await site.serve()}{PATH}polling"
        self.url += f"&sid={json.loads((await self.get())[0][1:])['sid']}"
        await self.post(greeting())
        await self.get()
        return self

    async def get(self):
        async with self.http.get(self.url) as response:
            return (await response.text()).split("\x1e") if response.ok else None

    async def post(self, body, **options):
        async with self.http.post(self.url, data=body, **options) as response:
            return response.status
