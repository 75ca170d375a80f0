import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { alerts } from "../../../web/src/device/alerts.js";
import { clockError } from "../../../web/src/device/daily.js";
import { codeDraft, drafts } from "../../../web/src/device/drafts.js";
import { identityIn, releasedTokens, token } from "../../../web/src/device/identity.js";
import { lastRoom } from "../../../web/src/device/lastRoom.js";
import { lessonStep } from "../../../web/src/device/lesson.js";
import { opponent } from "../../../web/src/device/opponent.js";
import { prefer, preferences } from "../../../web/src/device/preferences.js";
import { savedSearch } from "../../../web/src/device/search.js";
import { storageWorks } from "../../../web/src/device/storage.js";
import { yourClubs } from "../../../web/src/device/yourClubs.js";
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

test("everything saved in format 1 is read back", () => {
  const value = (name) => SAVED[`pegbreak:${name}`].value;
  holding(Object.entries(SAVED).map(([key, saved]) => [key, JSON.stringify(saved)]));
  const addedSince = {
    muteReactions: false,
    language: "system",
    stickyColors: false,
    leftHanded: false,
  };
  assert.deepEqual(preferences.get(), { ...addedSince, ...value("preferences") });
  assert.deepEqual(yourGames.get(), value("yourGames"));
  assert.deepEqual(yourClubs.get(), value("yourClubs"));
  assert.deepEqual(savedSearch.get(), value("search"));
  assert.deepEqual(drafts.get(), value("drafts"));
  assert.deepEqual(alerts.get(), { clubs: false, ...value("alerts") });
  assert.equal(lessonStep.get(), value("lesson"));
  assert.deepEqual(codeDraft.get(), value("code"));
  assert.equal(clockError.get(), value("clockError"));
  assert.deepEqual(
    lastRoom.get(),
    { settings: value("lastRoom").settings },
    "listing is not carried over",
  );
  assert.deepEqual(opponent.get(), value("opponent"));
  assert.deepEqual(releasedTokens.get().tokens, value("tokens").tokens);
  assert.deepEqual(identityIn("K7QM2X"), { tab: "creator" });
  assert.equal(token.get(), value("token"));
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
    assert.deepEqual(drafts.get(), []);
    assert.deepEqual([yourGames.get(), savedSearch.get()], [[], null]);
    assert.deepEqual([clockError.get(), opponent.get().strength], [0, "easy"]);
    assert.deepEqual(codeDraft.get(), null);
    assert.deepEqual([token.get(), releasedTokens.get()], ["", null]);
  }
});

test("with storage blocked, values last as long as the page", () => {
  useStorage(() => {
    throw new Error("blocked");
  });
  assert.equal(storageWorks(), false);
  prefer({ theme: "dark" });
  assert.equal(preferences.get().theme, "dark");
});
