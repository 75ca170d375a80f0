import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { drafts, forgetDraft, keepDraft } from "../../../web/src/device/drafts.js";
import { puzzleHints } from "../../../web/src/device/puzzleHints.js";
import { DEFAULT_RULES } from "../../../web/src/game/rules.js";
import { exerciseOf } from "../../../web/src/session/exercise.js";

const keep = (key, local) => keepDraft({ key, local, row: 0, pegs: [1], pins: [null] });

test("a room keeps one draft, and no number of rooms evicts a game on this device", () => {
  keep("local-a/1/1", "classic");
  for (let count = 0; count < 30; count++) {
    keep(`local-${count}/1/0`, "solo");
    keep(`ROOM${count}/1/0`);
    keep(`ROOM${count}/2/1`);
  }
  const keys = drafts.get().map(({ key }) => key);
  assert.deepEqual(keys.slice(0, 4), ["local-29/1/0", "local-a/1/1", "ROOM29/2/1", "ROOM28/2/1"]);
  assert.equal(keys.length, 10);
});

test("a puzzle's work outlasts any other puzzle's, also as format 1 stored it", () => {
  const saved = JSON.parse(readFileSync(new URL("puzzle-work-v1.json", import.meta.url), "utf8"));
  const [stored, hints] = Object.values(saved).map(({ value }) => value);
  drafts.set(drafts.parse(stored));
  for (const id of ["puzzle-easy-10", "position-7"]) {
    const { view } = exerciseOf({ id, rules: DEFAULT_RULES, code: [1, 2, 3, 4], guesses: [] });
    keep(`${id}/1/0`, view.slot);
  }
  const workOf = ({ local, ...work }) => work;
  assert.deepEqual(drafts.get().slice(2).map(workOf), stored.map(workOf));
  forgetDraft("puzzle-easy-1");
  assert.deepEqual(
    drafts.get().map(({ local }) => local),
    ["position-7", "puzzle-easy-10", "position-77"],
  );
  assert.deepEqual(puzzleHints.parse({ ...hints, damaged: [null], worse: 1 }), hints);
});
