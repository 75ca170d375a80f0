/** The English catalogue against the code that asks for its messages. */

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Message } from "@fluent/syntax";
import { entriesOf, partsOf } from "../../../web/compileWords.js";

const SOURCE = new URL("../../../web/src/", import.meta.url);
const SERVER = new URL("../../../server/pegbreak/", import.meta.url);

const without = (keys, others) => keys.filter((key) => !others.includes(key));
const KEYS = entriesOf("en").flatMap((entry) => (entry instanceof Message ? entry.id.name : []));

function readAll(folder, pattern) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => pattern.test(name));
  return names.map((name) => readFileSync(new URL(name, folder), "utf8")).join("\n");
}

/** Whether a key is these pieces, with something that `fills` a hole between each two. */
function isMadeOf(key, [piece, ...pieces], fills) {
  if (pieces.length === 0 || !key.startsWith(piece)) return pieces.length === 0 && key === piece;
  const rest = key.slice(piece.length);
  return [...rest].some(
    (_, last) => fills(rest.slice(0, last + 1)) && isMadeOf(rest.slice(last + 1), pieces, fills),
  );
}

/** The keys that code spells out, or that one of its templates makes, bar those with `skipped` starts. */
function keysIn(code, fills, skipped = []) {
  const spelt = new Set(code.match(/(?<=["'])[\w-]+(?=["'])/g));
  const templates = [...new Set(code.match(/(?<=`|f["'])(?:[\w-]|\$?\{[^}`]*\})+(?=[`"'])/g))]
    .map((template) => template.split(/\$?\{[^}]*\}/))
    .filter((pieces) => pieces.join("").includes("-") && !skipped.includes(pieces[0]));
  return KEYS.filter(
    (key) => spelt.has(key) || templates.some((pieces) => isMadeOf(key, pieces, fills)),
  );
}

// A hole may hold any string, property name or enum of the code. So a dead key may still pass.
test("every message is used", () => {
  const code =
    readAll(new URL("..", SOURCE), /^(?!.*compiled).*\.jsx?$/) + readAll(SERVER, /\.py$/);
  const words = new Set([
    ...code.match(/(?<=")[\w-]+(?=")|\b\w+(?=: )/g),
    ...code.match(/(?<=^ {4})[A-Z_]+(?= = )/gm).map((name) => name.toLowerCase()),
  ]);
  const used = keysIn(code, (word) => words.has(word) || /^\d$/.test(word));
  const twins = used.map((key) => `${key}-digits`);
  assert.deepEqual(without(KEYS, [...used, ...twins]), []);
});

/** A file's text, with that of all that it cannot start without. */
function codeFrom(file, seen = new Set()) {
  if (seen.has(file.href) || file.href.includes("compiled")) return "";
  seen.add(file.href);
  const code = readFileSync(file, "utf8");
  const imports = code.match(/(?<=(?:^import| from) ")\.[^"]+\.jsx?(?=";)/gm) ?? [];
  return code + imports.map((path) => codeFrom(new URL(path, file), seen)).join("");
}

for (const [file, ...parts] of [
  ["main.jsx", "first"],
  ["routes/room/RoomRoute.jsx", "first", "entrance"],
]) {
  test(`what ${file} says at once is in the parts ${parts}`, () => {
    const english = partsOf("en");
    const loaded = parts.flatMap((part) => english[part].match(/^[\w-]+/gm));
    // A refusal whose words have not come is told in the server's own. `local-` starts an id.
    const asked = keysIn(codeFrom(new URL(file, SOURCE)), () => true, ["", "error-", "local-"]);
    assert.deepEqual(without(asked, loaded), []);
  });
}

test("every refusal of the server has words of its own", () => {
  const reasons = readAll(SERVER, /common.errors\.py$/).match(/(?<=^ {4})[A-Z_]+(?= = )/gm);
  assert.ok(reasons.length > 30);
  const keys = reasons.map((reason) => `error-${reason.toLowerCase()}`);
  assert.deepEqual(without(keys, KEYS), []);
});
