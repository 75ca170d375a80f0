"""From the page's offer, through the server and a mock push service, to the real service worker."""

import asyncio
import json
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from pegbreak.common.secrets import fingerprint
from tests.browser.bots import bots_at, loop_aside
from tests.browser.visitor import PHONE, Visitor, check
from tests.support.processes import Server
from tests.support.push import PushService

# The browser's own PushManager would ask Google for an endpoint.
STAND_IN = """(subscription) => {
  const held = (key) => key && {
    ...subscription,
    options: { applicationServerKey: new Uint8Array(JSON.parse(key)) },
    toJSON: () => subscription,
    unsubscribe: async () => {
      localStorage.removeItem("serverKey");
      window.name = "unsubscribed";
    },
  };
  PushManager.prototype.getSubscription = async () => held(localStorage.serverKey);
  PushManager.prototype.subscribe = async ({ applicationServerKey }) =>
    held((localStorage.serverKey = JSON.stringify([...applicationServerKey])));
  Object.defineProperty(Notification, "permission", { value: "granted" });
}"""
# The headless shell has nowhere to show a notification, so note what the worker asks for.
# Like Safari's, these ignore their tags.
WATCH_WORKER = """() => {
  self.asked = [];
  self.shown = new Set();
  registration.showNotification = async (title, { body, data }) => {
    const notification = { title, data, close: () => shown.delete(notification) };
    shown.add(notification);
    asked.push([title, body, data]);
  };
  registration.getNotifications = async () => [...shown];
  clients.openWindow = async (url) => asked.push(url);
}"""
TAP = """(data) => dispatchEvent(Object.assign(new Event("notificationclick"),
  { notification: { data, close() {} }, waitUntil() {} }))"""
REPLACE = """(subscription) => {
  registration.pushManager.getSubscription = async () => null;
  registration.pushManager.subscribe = async () => ({ toJSON: () => subscription });
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil() {} }));
}"""
FLY_WEST = """() => {
  Date.prototype.getTimezoneOffset = () => 480;
  document.dispatchEvent(new Event("visibilitychange"));
}"""
HIDE = 'Object.defineProperty(document, "hidden", { value: true })'


@pytest.fixture
def service():
    with loop_aside() as loop:
        service = asyncio.run_coroutine_threadsafe(PushService().__aenter__(), loop).result()
        yield service
        asyncio.run_coroutine_threadsafe(service.__aexit__(), loop).result()


def subscriptions(server, token):
    with closing(sqlite3.connect(server.folder / "rooms.sqlite3")) as database:
        query = "SELECT document FROM rooms WHERE id = ?"
        saved = database.execute(query, (f"_push:{fingerprint(token)}",)).fetchone()
    return json.loads(saved[0])["subscriptions"] if saved else []


def daily_zones(server, kind="greet-the-day"):
    with closing(sqlite3.connect(server.folder / "rooms.sqlite3")) as database:
        jobs = [json.loads(work) for (work,) in database.execute("SELECT work FROM jobs")]
    return [job["work"]["utc_offset"] for job in jobs if job["kind"] == kind]


def deliver(visitor, data):
    devtools, found = visitor.context.new_cdp_session(visitor.page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda news: found.append(news))
    devtools.send("ServiceWorker.enable")
    (worker,) = visitor.until(lambda: [one for news in found for one in news["registrations"]][:1])
    devtools.send(
        "ServiceWorker.deliverPushMessage",
        {"origin": visitor.origin, "registrationId": worker["registrationId"], "data": data},
    )


def test_an_offer_ends_in_a_notification_until_settings_turn_it_off(browser, service, tmp_path):
    device, faults = service.device(), []
    options = {"viewport": PHONE, "reduced_motion": "reduce", "permissions": ["notifications"]}
    with (
        Server(tmp_path, "--push-origin", service.origin) as server,
        bots_at(server.url) as bot,
        browser.new_context(
            base_url=server.url, timezone_id="Asia/Kathmandu", **options
        ) as context,
    ):
        context.add_init_script(f"({STAND_IN})({json.dumps(device.subscription)})")
        fox = Visitor(context, server.url, faults).open("/friend")
        path = fox.create_room(name="Fox")
        check(fox, "Get an alert when someone joins?")
        fox.press("Alert me")
        fox.sees("Alerts are on")
        token = json.loads(fox.stored("token"))["value"]
        (worker,) = context.service_workers
        worker.evaluate(WATCH_WORKER)

        def last_asked(expected):
            fox.until(lambda: worker.evaluate("asked.at(-1)") == expected)

        fox.open("/")
        owl = bot()
        owl.join(path[3:], name="Owl")
        (push,) = fox.until(lambda: device.pushes)
        deliver(fox, json.dumps(push.message))
        last_asked(["Someone has joined", "Your game with Owl", path])
        worker.evaluate(TAP, f"https://other.test{path}")
        last_asked(server.url + path)
        deliver(fox, "not JSON")
        last_asked(["Pegbreak", None, "/"])

        fox.open(path).board.set_code([1, 2, 3, 4])
        fox.page.evaluate(HIDE)
        fox.until(lambda: owl.client.board["code_set"])
        owl.do("row:confirm", row=0, pegs=[5, 5, 6, 6])
        fox.until(lambda: worker.evaluate("asked.at(-1)")[0] == "Your move")
        assert len(device.pushes) == 1
        assert worker.evaluate("[...shown].map(({ title }) => title)") == ["Pegbreak", "Your move"]

        fox.open("/daily").menu("Resign")
        fox.sees("Resign this game?")
        fox.press("Resign", "Alert me")
        fox.until(lambda: daily_zones(server) == [345])
        fox.page.evaluate(FLY_WEST)
        fox.until(lambda: daily_zones(server) == [-480])
        club = bot(token).do("club:create", title="Us")["club"]["id"]
        owl.do("club:join", club=club)
        fox.open(f"/c/{club}").press("Alert me")
        fox.until(lambda: daily_zones(server, "remind-of-clubs") == [345])
        fox.open("/").press("Settings")
        expect(fox.page.get_by_role("checkbox", name="Evening alert")).to_be_checked()
        expect(fox.page.get_by_role("checkbox", name="Morning alert")).to_be_checked()
        check(fox, "Game alerts")
        fox.page.get_by_role("checkbox", name="Game alerts").click()
        fox.until(lambda: subscriptions(server, token) == [])

        fox.page.get_by_role("checkbox", name="Game alerts").click()
        fox.until(lambda: subscriptions(server, token))
        fox.page.goto("about:blank")
        new = service.device().subscription
        worker.evaluate(REPLACE, new)
        fox.until(lambda: subscriptions(server, token)[0]["endpoint"] == new["endpoint"])

        fox.open("/link").page.evaluate("window.name = ''")
        fox.press("Leave this device clean", "Erase and leave")
        fox.sees("Nothing of yours is left")
        assert fox.page.evaluate("window.name") == "unsubscribed"
        assert token not in json.dumps(context.storage_state(indexed_db=True))
    assert faults == []


def test_over_plain_http_the_page_says_why_not_once(visit):
    visitor = visit("/friend")
    visitor.create_room()
    reason = visitor.page.get_by_text("need a site with https")
    expect(reason).to_be_visible()
    visitor.page.locator(".notice", has=reason).get_by_role("button").click()
    expect(reason).to_have_count(0)
    visitor.menu("Settings")
    expect(reason).to_be_visible()
