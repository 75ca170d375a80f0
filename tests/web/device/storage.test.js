import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alerts } from "../../../web/src/device/alerts.js";
import { lastDaily, takeUnfinished } from "../../../web/src/device/daily.js";
import { codeDraft, drafts } from "../../../web/src/device/drafts.js";
import { allTokens, deviceToken, identityIn } from "../../../web/src/device/identity.js";
import { lastRoom } from "../../../web/src/device/lastRoom.js";
import { glimpses } from "../../../web/src/device/lastSeen.js";
import { lessonStep } from "../../../web/src/device/lesson.js";
import { opponent } from "../../../web/src/device/opponent.js";
import { prefer, preferences } from "../../../web/src/device/preferences.js";
import { recentParties } from "../../../web/src/device/recentParties.js";
import { recentRooms } from "../../../web/src/device/recentRooms.js";
import { savedSearch } from "../../../web/src/device/search.js";
import { secretFor } from "../../../web/src/device/seatLinks.js";
import { storageWorks } from "../../../web/src/device/storage.js";
import { yourGames } from "../../../web/src/device/yourGames.js";

const SAVED = JSON.parse(readFileSync(new URL("saved-v1.json", import.meta.url), "utf8"));

function useStorage(get) {
  for (const area of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(globalThis, area, { get, configurable: true });
  }
}

function holding(texts) {
  const items = new Map(texts);
  const area = {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, text) => items.set(key, text),
  };
  useStorage(() => area);
}

test("everything saved in format 1 is read back", (context) => {
  const value = (name) => SAVED[`pegbreak:${name}`].value;
  context.mock.method(Date, "now", () => value("rooms")[0].seen + 1000);
  holding(Object.entries(SAVED).map(([key, saved]) => [key, JSON.stringify(saved)]));
  const addedSince = {
    muteReactions: false,
    language: "system",
    stickyColors: false,
    leftHanded: false,
  };
  assert.deepEqual(preferences.get(), { ...addedSince, ...value("preferences") });
  assert.deepEqual(recentRooms.get(), value("rooms"));
  assert.deepEqual(recentParties.get(), value("parties"));
  assert.deepEqual(yourGames.get(), value("yourGames"));
  assert.deepEqual(glimpses.get(), value("lastSeen"));
  assert.deepEqual(savedSearch.get(), value("search"));
  assert.deepEqual(drafts.get(), value("drafts"));
  assert.deepEqual(alerts.get(), value("alerts"));
  assert.equal(lessonStep.get(), value("lesson"));
  assert.deepEqual(codeDraft.get(), value("code"));
  assert.deepEqual(lastDaily.get(), value("daily"));
  assert.equal(takeUnfinished("2026-12-26"), value("dailyRoom").id);
  assert.deepEqual(
    lastRoom.get(),
    { settings: value("lastRoom").settings },
    "listing is not carried over",
  );
  assert.equal(secretFor("K7QM2X"), value("seatLinks")[0].secret);
  assert.deepEqual(opponent.get(), value("opponent"));
  assert.deepEqual(allTokens(), value("tokens").tokens);
  assert.deepEqual(identityIn("K7QM2X"), { token: value("token"), tab: "creator" });
  assert.deepEqual(identityIn("ABCDEF"), { token: value("tab").ABCDEF.token, tab: "guest" });
});

test("damaged values, and those of another format, read as the defaults", () => {
  const damaged = [
    "{",
    "null",
    '{"version":1,"value":[null,{"id":3}]}',
    '{"version":2,"value":{"theme":"dark"}}',
  ];
  for (const text of damaged) {
    holding(Object.keys(SAVED).map((key) => [key, text]));
    assert.equal(preferences.get().theme, "system");
    assert.deepEqual([recentRooms.get(), drafts.get()], [[], []]);
    assert.deepEqual([yourGames.get(), glimpses.get(), savedSearch.get()], [[], [], null]);
    assert.deepEqual([lastDaily.get(), opponent.get().strength], [null, "easy"]);
    assert.deepEqual(codeDraft.get(), null);
    assert.match(identityIn("K7QM2X").token, /^[0-9a-f]{40}$/);
  }
});

test("with storage blocked, values last as long as the page", () => {
  useStorage(() => {
    throw new Error("blocked");
  });
  assert.equal(storageWorks(), false);
  prefer({ theme: "dark" });
  assert.equal(preferences.get().theme, "dark");
  assert.equal(deviceToken(), deviceToken());
});
