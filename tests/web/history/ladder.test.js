/** Stars and stages under way, on one device and between two. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { awardStars, ladder, nextStage, STAGE_COUNT } from "../../../web/src/device/ladder.js";
import { gameTry, puzzleTry } from "../../../web/src/device/ladderTries.js";
import { setValue } from "../../../web/src/device/values.js";
import { STAGES } from "../../../web/src/game/ladder.js";
import { ladderSession } from "../../../web/src/session/ladder.js";
import { Device } from "./devices.js";

const codeAt = (number) => gameTry(number).get().opening.code;

/** Opens a stage, plays the rows that `choose` makes of its code, and returns the last view. */
const play = (device, number, choose) =>
  device.use(async () => {
    const session = ladderSession(STAGES[number - 1]);
    let view;
    session.subscribe((snapshot) => {
      view = snapshot.view;
    });
    for (const pegs of choose(codeAt(number))) {
      await session.send({ type: "row:confirm", game: 1, row: view.boards[0].rows.length, pegs });
    }
    session.close();
    return view;
  });

const miss = (code) => code.map((peg) => (peg % 6) + 1);
const starsOn = (device) => device.use(() => ladder.get().stars.slice(18, 21));

test("a stage resumes, joins the history, and a worse replay with a fresh code takes no star", async () => {
  const phone = new Device();
  const begun = await play(phone, 60, (code) => [miss(code)]);
  assert.deepEqual(begun.boards[0].may, ["row:confirm", "game:resign"]);
  await play(phone, 18, (code) => [code]);
  await play(phone, 18, (code) => [miss(code), miss(code), code]);
  assert.deepEqual(await starsOn(phone), [3, 0, 0]);

  const ended = await play(phone, 60, (code) => [code]);
  assert.equal(ended.boards[0].rows.length, 2);
  const again = await play(phone, 60, () => []);
  assert.deepEqual([again.boards[0].rows, again.room.id === ended.room.id], [[], false]);
  const games = (await phone.games()).map(({ id }) => id.split("-")[1]);
  assert.deepEqual(games.sort(), ["18", "18", "60"]);
});

test("stars only grow, whichever file comes last", async () => {
  const [one, other] = [new Device(), new Device()];
  await one.use(() => [awardStars(18, 3), awardStars(19, 1)]);
  await other.use(() => [awardStars(18, 1), awardStars(19, 2), awardStars(20, 2)]);
  const [first, second] = [await one.export(), await other.export()];
  await one.import(second);
  await other.import(first);
  for (const device of [one, other]) assert.deepEqual(await starsOn(device), [3, 2, 2]);
});

test("values that name no stage or too many stars count for nothing", async () => {
  const total = await new Device().use(() => {
    for (const name of ["0/3", "61/3", "2/4", "2/x", "02/3", "2", "3/2"])
      setValue(`ladder/${name}`, true);
    return ladder.get().total;
  });
  assert.equal(total, 2);
});

test("the next stage follows the latest, goes round, and at last asks for missing stars", () => {
  assert.equal(STAGE_COUNT, STAGES.length);
  const stars = (but) => Object.assign(Array(STAGE_COUNT + 1).fill(3), but);
  assert.equal(nextStage(stars({ 4: 0, 9: 1, 30: 0 }), 5), 30);
  assert.equal(nextStage(stars({ 4: 0, 9: 1 }), 5), 4);
  assert.equal(nextStage(stars({ 9: 1 }), 60), 9);
  assert.equal(nextStage(stars({}), 60), undefined);
});

test("stored tries open, and a damaged one costs no other", async () => {
  const { games, puzzles } = JSON.parse(readFileSync(new URL("ladder-v1.json", import.meta.url)));
  const phone = new Device()
    .store("ladder:games", { ...games, 2: { opening: 7 } })
    .store("ladder:puzzles", { ...puzzles, 5: null });
  assert.deepEqual((await play(phone, 1, () => [])).boards[0].rows[0].pegs, [1, 2, 3]);
  assert.deepEqual((await play(phone, 2, () => [])).boards[0].rows, []);
  assert.deepEqual(await phone.use(() => [3, 5].map((at) => puzzleTry(at).get())), [
    puzzles[3],
    null,
  ]);
});
