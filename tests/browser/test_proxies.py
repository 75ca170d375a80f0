"""The page behind proxies that were not set up for it."""

from playwright.sync_api import expect

from tests.deploy.stack import PlainNginx
from tests.support.processes import Server

REFUSED = ["WebSocket connection to", "Failed to load resource"]


def behind(proxy, visit):
    visitor = visit("/", server=proxy)
    visitor.expected_errors += REFUSED
    return visitor


def test_a_proxy_that_hides_the_host_costs_one_line_in_the_log(visit, tmp_path):
    with Server(tmp_path / "data") as server, PlainNginx(tmp_path, server) as proxy:
        fox, owl, frames = behind(proxy, visit), behind(proxy, visit), []
        owl.page.on("websocket", lambda socket: socket.on("framesent", lambda f: frames.append(f)))
        path = fox.open("/friend").create_room(name="Fox")
        qr = fox.page.locator("img.invite-qr").get_attribute("src")
        by_name = {"Host": fox.origin.removeprefix("http://")}
        direct = fox.context.request.get(
            f"{server.url}/api/rooms{path[2:]}/qr.svg", headers=by_name
        )
        assert fox.context.request.get(proxy.url + qr).text() == direct.text()

        expect(fox.page.get_by_label("Link to play", exact=True)).to_have_value(fox.origin + path)

        owl.open(path).sit_down()
        fox.board.set_code([1, 2, 3, 4])
        owl.board.guess([1, 2, 3, 4])
        owl.until(lambda: any("row:confirm" in frame for frame in frames))
        assert server.log.count("a proxy hides this server's name") == 1
        assert "game.test" not in server.log


def test_the_page_names_a_proxy_that_keeps_it_from_connecting(visit, server, tmp_path):
    with PlainNginx(tmp_path, server, "location /socket.io/ { return 404; }") as proxy:
        visitor = behind(proxy, visit).open("/friend")
        visitor.page.get_by_role("button", name="Now").click()
        visitor.sees("A proxy is blocking")
        visitor.open("/r/K7QM2X").sees("A proxy is blocking")
