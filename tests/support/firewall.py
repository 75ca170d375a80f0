"""A proxy like those of some schools and offices: HTTP passes, and a WebSocket gets no answer."""

import socket
from contextlib import contextmanager, suppress
from select import select
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread
from types import SimpleNamespace


@contextmanager
def swallowing_websockets(server):
    """Yield a stand-in for the server, with a port of its own."""

    class Relay(BaseRequestHandler):
        def handle(self):
            with socket.create_connection(("127.0.0.1", server.port)) as behind, suppress(OSError):
                other_end = {self.request: behind, behind: self.request}
                while True:
                    source = select(other_end, [], [])[0][0]
                    if not (data := source.recv(65536)):
                        return
                    if b"Upgrade: websocket" not in data:
                        other_end[source].sendall(data)

    with ThreadingTCPServer(("127.0.0.1", 0), Relay) as proxy:
        proxy.daemon_threads = True
        Thread(target=proxy.serve_forever, args=[0.05]).start()
        try:
            yield SimpleNamespace(port=proxy.server_address[1])
        finally:
            proxy.shutdown()
