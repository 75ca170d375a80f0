import asyncio
import logging
import re
import subprocess
import sys

from pegbreak.logs import LINES_PER_MINUTE, Throttle
from tests.deploy.stack import CODE, play
from tests.support.processes import Server
from tests.support.raw import PATH, RawPoll, RawSocket, greeting

SECRET = "a-secret-that-a-client-sent"


async def send_bytes(port, request):
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request.encode("latin-1"))
    writer.write_eof()
    await reader.read()
    writer.close()


async def test_a_game_and_bad_input_leave_a_short_log_with_no_secret(site, tmp_path):
    server = await site.run(Server(tmp_path))
    site.url = server.url
    maker, breaker = await site.client(), await site.client(transports=["polling"])
    room_id = await play(maker, breaker)
    await maker.refusal("code:set", code=[*CODE, SECRET])
    await maker.do("seat:offer", secret=SECRET)
    for _ in range(3 * LINES_PER_MINUTE):
        stranger = await RawSocket.open(site, greet=False)
        await stranger.socket.send_str(greeting(SECRET)[:-1])
        assert await stranger.is_closed_by_server()

    async def post(headers, body):
        path = (await RawPoll.open(site)).url.removeprefix(server.url)
        return f"POST {path} HTTP/1.1\r\nHost: a\r\n{headers}\r\n\r\n{body}"

    for request in (
        f"{SECRET}\r\n\r\n",
        f"\x16\x03\x01{SECRET}",
        f"GET /{SECRET} HTTP/9.9\r\n\r\n",
        f"GET /{SECRET * 999} HTTP/1.1\r\n\r\n",
        f"GET http://[{SECRET}/ HTTP/1.1\r\nHost: a\r\n\r\n",
        f"GET / HTTP/1.1\r\nHost: a\r\n{SECRET}\x00\r\n\r\n",
        f"GET /api/server HTTP/1.1\r\nHost: [\xff{SECRET}:x\r\n\r\n",
        f"GET {PATH}polling HTTP/1.1\r\nHost: [\xff{SECRET}:x\r\n\r\n",
        f"GET {PATH}polling&sid={SECRET} HTTP/1.1\r\nHost: a\r\n\r\n",
        f"GET {PATH}websocket HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\n\r\n",
        f"GET {PATH}websocket HTTP/1.1\r\nHost: a\r\nUpgrade: websocket\r\nConnection: upgrade\r\n"
        f"Sec-WebSocket-Protocol: {SECRET}\r\n\r\n",
        await post("Content-Length: 999", SECRET),
        await post(f"Content-Length: {SECRET}", ""),
        await post("Transfer-Encoding: chunked", f"{SECRET}\r\n"),
        await post(f"Content-Encoding: gzip\r\nContent-Length: {len(SECRET)}", SECRET),
    ):
        await send_bytes(server.port, request)
    await breaker.close()
    assert await asyncio.to_thread(server.stop) == 0

    for secret in (SECRET, maker.token, breaker.token, room_id, "Traceback"):
        assert secret not in server.log
    assert not re.search(r"\W{1,2}".join(map(str, CODE)), server.log)
    lines = re.findall(r"^[\d-]+ [\d:,]+ (\w+ \w+)", server.log, re.MULTILINE)
    assert lines == ["INFO Started", *["INFO Dropped"] * LINES_PER_MINUTE, "INFO Stopped"]


def test_a_fault_is_logged_with_its_place_but_not_its_text():
    script = """
import logging, sys
from pegbreak.logs import start_logging
start_logging()
try:
    {}[sys.argv[1]]
except KeyError as fault:
    logging.error("Unexpected fault", exc_info=ExceptionGroup(sys.argv[1], [fault]))
"""
    log = subprocess.run([sys.executable, "-c", script, SECRET], capture_output=True, text=True)
    assert re.search(r"Unexpected fault.*line 6.*KeyError", log.stderr, re.DOTALL)
    assert SECRET not in log.stderr


def test_a_flood_hides_no_other_line_and_is_counted():
    throttle = Throttle()

    def logged(second, line=1):
        record = logging.makeLogRecord({"msg": "Oh", "lineno": line, "created": second})
        return throttle.filter(record) and record.getMessage()

    assert sum(bool(logged(0)) for _ in range(LINES_PER_MINUTE + 7)) == LINES_PER_MINUTE
    assert logged(1, line=2) == "Oh"
    assert logged(60) == "Oh (7 earlier lines like this were left out)"
    assert logged(61) == "Oh"
