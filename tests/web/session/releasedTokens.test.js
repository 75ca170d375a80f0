import assert from "node:assert/strict";
import { test } from "node:test";
import { releasedTokens, token } from "../../../web/src/device/identity.js";
import { uniteTokens } from "../../../web/src/session/releasedTokens.js";
import { FakeSocket, refusal } from "./fakes.js";

const TOKENS = [..."abcdefgh"].map((letter) => letter.repeat(40));
const MAIN = TOKENS[7];

/** Links tokens as the server does, but for the commands that `fault` answers or cuts. */
function serverWith(fault) {
  const [joined, links] = [new Map(), new Map()];
  const playerOf = (one) => (joined.has(one) ? playerOf(joined.get(one)) : one);

  function carryOut(socket, name, code) {
    if (name !== "link:confirm") links.set(code, [...(links.get(code) ?? []), socket]);
    const ends = [...links.values()].find((some) => some.includes(socket));
    socket.confirmed = name === "link:confirm";
    if (name === "link:join") for (const end of ends) end.push("link:check", { number: "123456" });
    if (!ends.every((end) => end.confirmed)) return;
    const [one, other] = ends.map((end) => playerOf(end.token));
    if (one !== other) joined.set(one, other);
    for (const end of ends) end.push("link:done");
  }

  function socketFor(given) {
    const socket = Object.assign(new FakeSocket(), { token: given });
    socket.timeout = () => ({
      async emitWithAck(name, { code }) {
        await null;
        const refused = fault(given);
        if (!refused) carryOut(socket, name, code);
        return refused ?? { ok: true };
      },
    });
    socket.connect = () => queueMicrotask(() => socket.accept());
    return socket;
  }
  return { playerOf, socketFor };
}

function asReleased() {
  token.set(MAIN);
  releasedTokens.set(releasedTokens.parse({ tokens: TOKENS, at: 1 }));
}

test("eight tokens become one player with a new one, wherever that is cut short", async () => {
  for (let cutAt = 0; cutAt < 4 * TOKENS.length; cutAt++) {
    let count = 0;
    const server = serverWith(() => (count++ === cutAt ? refusal("unavailable") : undefined));
    asReleased();
    assert.equal(await uniteTokens(server.socketFor), false);
    assert.equal(token.get(), MAIN);
    const twoTabs = await Promise.all([1, 2].map(() => uniteTokens(server.socketFor)));
    assert.deepEqual([twoTabs, releasedTokens.get()], [[true, true], null]);
    assert.equal(TOKENS.includes(token.get()), false);
    assert.equal(new Set([token.get(), ...TOKENS].map(server.playerOf)).size, 1);
  }
});

test("a token that can never be linked holds nothing up, and a main one stays", async () => {
  for (const refused of [TOKENS[0], MAIN]) {
    const removed = refusal("forbidden", "device_removed");
    const server = serverWith((given) => (given === refused ? removed : undefined));
    asReleased();
    assert.equal(await uniteTokens(server.socketFor), true);
    assert.equal(token.get() === MAIN, refused === MAIN);
  }
});
