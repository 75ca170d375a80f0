import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { findToken, keepCookie } from "../../../web/src/device/cookie.js";
import { token } from "../../../web/src/device/identity.js";
import { labelOf } from "../../../web/src/device/label.js";

const KEPT = "f".repeat(40);
const answer = (kept) => Response.json({ ok: true, token: kept });

beforeEach(() => {
  // A page that had a token, and whose storage was then erased.
  globalThis.fetch = async () => answer(null);
  token.set("e".repeat(40));
  keepCookie();
  token.set("");
});

test("no token is made while the server has not said whether the cookie has one", async () => {
  for (const failure of [
    () => Promise.reject(new TypeError("offline")),
    async () => new Response("Bad gateway", { status: 502 }),
    async () => Response.json({ error: {} }, { status: 429 }),
    async () => new Response("<p>Sign in to the hotel's network"),
  ]) {
    globalThis.fetch = failure;
    assert.equal(await findToken(), "");
  }
  globalThis.fetch = async () => answer(KEPT);
  assert.equal(await findToken(), KEPT);
});

test("a first visit asks once, and makes one token when it first needs one", async (context) => {
  const fetch = context.mock.method(globalThis, "fetch");
  keepCookie();
  const [one, other] = await Promise.all([findToken(), findToken()]);
  assert.match(one, /^[0-9a-f]{40}$/);
  assert.deepEqual([other, fetch.mock.callCount()], [one, 1]);
});

test("a proxy that turns the request away keeps nobody from playing", async () => {
  globalThis.fetch = async () => new Response("", { status: 403 });
  assert.notEqual(await findToken(), "");
});

test("a device is named by its browser and its system", () => {
  for (const [label, userAgent, maxTouchPoints] of [
    ["Safari, iPhone", "(iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Safari/604.1", 5],
    ["Safari, iPad", "(Macintosh; Intel Mac OS X 10_15_7) Version/17.0 Safari/605.1.15", 5],
    ["Edge, Windows", "(Windows NT 10.0; Win64; x64) Chrome/130.0 Safari/537.36 Edg/130.0", 0],
    ["Firefox, Android", "(Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0", 5],
  ]) {
    assert.equal(labelOf({ userAgent, maxTouchPoints }), label);
  }
});
