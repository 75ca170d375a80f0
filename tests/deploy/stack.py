"""The shipped configuration, run with only its addresses, ports and paths changed."""

import sys
from pathlib import Path

import aiohttp
from prometheus_client.parser import text_string_to_metric_families

from tests.support.clients import Client
from tests.support.needs import program
from tests.support.processes import Process, Redis, Server, free_port

ROOT = Path(__file__).parent.parent.parent
DEPLOY = ROOT / "deploy"
CODE = [6, 2, 5, 3]


def shipped(name, replacements):
    text = (DEPLOY / name).read_text()
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, new)
    return text


def shipped_redis(folder):
    return Redis(folder, str(DEPLOY / "redis.conf"))


class MeasuredServer(Server):
    def __init__(self, folder, *flags):
        self.metrics_port = free_port()
        super().__init__(folder, "--metrics-port", str(self.metrics_port), *flags)

    def is_ready(self):
        return super().is_ready() and "is ready" in self.log

    async def metrics(self, site):
        """Return each sample by its name, or by a tuple of its name and its labels' values."""
        async with site.http.get(f"http://127.0.0.1:{self.metrics_port}/metrics") as response:
            families = text_string_to_metric_families(await response.text())
        return {
            (sample.name, *sample.labels.values()) if sample.labels else sample.name: sample.value
            for family in families
            for sample in family.samples
        }


class Nginx(Process):
    def __init__(self, folder, apps):
        super().__init__(folder)
        self.url = f"http://127.0.0.1:{self.port}"
        # nginx makes these folders when it starts, and only root may make them in the usual place.
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        temporary = "".join(f"{kind}_temp_path {self.folder}/{kind};" for kind in kinds)
        self.replacements = {
            "listen 80;": f"listen 127.0.0.1:{self.port};",
            "app1:8000": f"127.0.0.1:{apps[0].port}",
            "app2:8000": f"127.0.0.1:{apps[1].port}",
            "/run/": f"{self.folder}/",
            "/var/log/nginx/access.log": str(self.log_path),
            "/var/log/nginx/error.log": str(self.log_path),
            "\nhttp {": f"\nhttp {{ {temporary}",
        }

    def configuration(self):
        return shipped("nginx.conf", self.replacements)

    def command(self):
        path = self.folder / "nginx.conf"
        path.write_text(self.configuration())
        return [program("nginx"), "-e", "stderr", "-c", str(path), "-g", "daemon off;"]


class PlainNginx(Nginx):
    """The WebSocket recipe of nginx's own manual, which gives the app no host and no address."""

    def __init__(self, folder, app, more=""):
        super().__init__(folder, [app, app])
        self.server = f"""listen 127.0.0.1:{self.port}; {more}
            location / {{
                proxy_pass {app.url};
                proxy_http_version 1.1;
                proxy_set_header Upgrade $http_upgrade;
                proxy_set_header Connection "upgrade";
            }}"""

    def configuration(self):
        http = self.replacements["\nhttp {"]
        server = f"server {{ {self.server} }}"
        return f"pid {self.folder}/nginx.pid; events {{}} {http} access_log off; {server} }}"


class Honcho(Process):
    def command(self):
        self.environment["PATH"] = f"{Path(sys.executable).parent}:{self.environment['PATH']}"
        self.environment |= {"PEGBREAK_HOST": "127.0.0.1", "PEGBREAK_DATA_DIR": str(self.folder)}
        procfile = ["--procfile", str(ROOT / "Procfile")]
        return [sys.executable, "-m", "honcho", *procfile, "start", "--port", str(self.port)]


async def visitor(site, url, host, transports=("websocket",), **headers):
    """Connect as a page of the site would, from the loopback address that ends in `host`."""
    client = Client()
    connector = aiohttp.TCPConnector(local_addr=(f"127.0.0.{host}", 0))
    client.socket.eio.http = aiohttp.ClientSession(connector=connector)
    site.push_async_callback(client.close)
    return await client.connect(url, transports, headers={"Origin": url, **headers})


async def play(maker, breaker, *spectators):
    """Play a game of two rows to its end, and return the room's id."""
    room_id = await maker.create(clues="auto")
    await breaker.join(room_id)
    for spectator in spectators:
        await spectator.join(room_id, "spectator")
    await maker.do("code:set", code=CODE)
    await breaker.do("row:confirm", row=0, pegs=[1, 1, 2, 2])
    await breaker.do("row:confirm", row=1, pegs=CODE)
    await breaker.join(room_id)
    for client in (maker, breaker, *spectators):
        await client.sees(breaker)
        assert (client.board["ending"], len(client.board["rows"])) == ("solved", 2)
    return room_id
