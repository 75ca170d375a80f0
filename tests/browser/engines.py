"""Firefox and WebKit as the system ships them, which Playwright cannot drive.

Each speaks its own dialect of WebDriver, and they offer the same few methods.
"""

import base64
import json
import os
import signal
from contextlib import suppress
from itertools import count
from urllib.request import ProxyHandler, Request, build_opener

import websocket

from tests.browser.chromium import HOST
from tests.support.clients import PATIENCE
from tests.support.needs import program
from tests.support.processes import Process, wait_until

FIREFOX_PREFERENCES = {
    # No name but ours resolves, so nothing that it does in the background leaves the machine.
    "network.dns.disabled": True,
    "network.dns.localDomains": HOST,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.security.https_first": False,
    "dom.ipc.processPrelaunch.enabled": False,
    "dom.w3c_touch_events.enabled": 1,
}


class Engine(Process):
    def __init__(self, folder):
        super().__init__(folder)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "LANG": "en_US.UTF-8"}

    def __enter__(self):
        self.start()
        try:
            self.begin_session()
        except BaseException:
            self.stop()
            raise
        return self


class Firefox(Engine):
    """Over WebDriver BiDi, which needs no driver program."""

    host = HOST
    finger = "touch"

    def command(self):
        flags = ["--headless", "--no-remote", "--remote-debugging-port", str(self.port)]
        return [program("firefox-esr"), *flags, "--profile", str(self.folder)]

    def start(self):
        lines = (f'user_pref("{k}", {json.dumps(v)});' for k, v in FIREFOX_PREFERENCES.items())
        (self.folder / "user.js").write_text("\n".join(lines))
        return super().start()

    def begin_session(self):
        wait_until(lambda: "WebDriver BiDi listening" in self.log, "Firefox's WebDriver")
        address = f"ws://127.0.0.1:{self.port}/session"
        self.socket = websocket.create_connection(
            address, PATIENCE, suppress_origin=True, http_no_proxy=["127.0.0.1"]
        )
        self.ids = count()
        self.send("session.new", capabilities={})
        self.tab = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        answer = json.loads(self.socket.recv())
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self.send("browsingContext.navigate", context=self.tab, url=url, wait="complete")

    def resize(self, size):
        self.send("browsingContext.setViewport", context=self.tab, viewport=size)

    def evaluate(self, expression):
        answer = self.send(
            "script.evaluate",
            expression=f"JSON.stringify(({expression}) ?? null)",
            target={"context": self.tab},
            awaitPromise=False,
        )
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def perform(self, source):
        self.send("input.performActions", context=self.tab, actions=[source])

    def screenshot(self):
        answer = self.send("browsingContext.captureScreenshot", context=self.tab)
        return base64.b64decode(answer["data"])


class WebKit(Engine):
    """WebKitGTK's own small browser, on a virtual screen."""

    host = "127.0.0.1"
    finger = "mouse"
    # Its window is never as narrow as a phone, but a zoomed page in it is.
    zoom = 1.25

    def start(self):
        self.environment["GDK_DPI_SCALE"] = str(self.zoom)
        return super().start()

    def command(self):
        driver = program("WebKitWebDriver", "webkit2gtk-driver")
        screen = [program("xvfb-run", "xvfb xauth"), "-a", "-s", "-screen 0 1400x1000x24"]
        # A process group of its own lets `stop` end the screen and the browser too.
        return ["setsid", *screen, driver, f"--port={self.port}"]

    def stop(self):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGTERM)
        return super().stop()

    def begin_session(self):
        self.url = f"http://127.0.0.1:{self.port}"
        self.url += "/session/" + self.send("session", capabilities={})["sessionId"]

    def send(self, path, method="POST", **body):
        data = json.dumps(body).encode() if method == "POST" else None
        request = Request(f"{self.url}/{path}", data, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=PATIENCE) as response:
            return json.load(response)["value"]

    def open(self, url):
        self.send("url", url=url)

    def resize(self, size):
        toolbar = self.evaluate(f"Math.round(outerHeight - innerHeight * {self.zoom})")
        width, height = (round(size[side] * self.zoom) for side in ("width", "height"))
        self.send("window/rect", width=width, height=height + toolbar)

    def evaluate(self, expression):
        return self.send("execute/sync", script=f"return ({expression})", args=[])

    def perform(self, source):
        steps = [
            step | {axis: round(step[axis] * self.zoom) for axis in "xy" if axis in step}
            for step in source["actions"]
        ]
        self.send("actions", actions=[source | {"actions": steps}])

    def screenshot(self):
        return base64.b64decode(self.send("screenshot", "GET"))
