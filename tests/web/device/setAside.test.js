import assert from "node:assert/strict";
import { test } from "node:test";
import { stored } from "../../../web/src/device/storage.js";

const KEY = "pegbreak:count";

/** A precious whole number, in an area that refuses the keys that `isFull` picks. */
function counter(text, isFull = () => false) {
  const items = new Map([[KEY, text]]);
  const told = [];
  const area = {
    getItem: (key) => items.get(key) ?? null,
    setItem(key, value) {
      if (isFull(key)) throw new Error("full");
      items.set(key, value);
    },
  };
  function parse(saved = 0) {
    if (!Number.isInteger(saved)) throw new Error("not a count");
    return saved;
  }
  const onSetAside = (why) => told.push(why);
  const store = stored("count", { version: 2, parse, onSetAside, area: () => area });
  return { items, told, store };
}

for (const [text, why] of [
  ["", "damaged"],
  ['{"version":2,"val', "damaged"],
  ["null", "damaged"],
  ['{"version":2}', "damaged"],
  ['{"version":2,"value":"many"}', "damaged"],
  ['{"version":3,"value":7}', "newer"],
]) {
  test(`'${text}' is set aside as ${why}, and said so once`, async () => {
    const { items, told, store } = counter(text);
    assert.deepEqual([store.get(), store.get(), items.get(KEY)], [0, 0, text]);
    store.set(1);
    store.set(2);
    await null;
    assert.deepEqual(told, [why]);
    assert.deepEqual(Object.fromEntries(items), {
      [KEY]: '{"version":2,"value":2}',
      [`${KEY}:set-aside:1`]: text,
    });
  });
}

test("a second unreadable value does not replace the first, even if it was never read", () => {
  const { items, store } = counter("first");
  store.set(1);
  items.set(KEY, "second");
  store.set(2);
  const kept = [1, 2].map((number) => items.get(`${KEY}:set-aside:${number}`));
  assert.deepEqual(kept, ["first", "second"]);
});

test("with no room to set it aside, it is left alone and memory serves", () => {
  const { items, store } = counter("precious", (key) => key !== KEY);
  store.set(1);
  store.set(2);
  assert.deepEqual([store.get(), items.get(KEY)], [2, "precious"]);
});
