/** A channel to another device, through the server. */

import { ask } from "../../session/connection.js";
import { openChannel } from "./channel.js";
import { FAREWELLS, LinkFailure } from "./failure.js";

/** @import { Refusal } from "../../game/types.js" */

const TICK_MS = 1000;
const CODE_LIFE_MS = 15 * 60_000;

/**
 * @param {import("../../session/connection.js").Socket} socket Not yet connected.
 * @param {import("./secrecy.js").Side} side
 * @param {string} code
 * @param {(open: boolean) => void} onOpen Whether a giver's code can be joined just now.
 */
export function openRelay(socket, side, code, onOpen) {
  const expires = Date.now() + CODE_LIFE_MS;
  let [opened, met] = [false, false];
  let wake = () => {};

  // Other refusals need no answer: a frame is repeated, and the link's end is pushed.
  const channel = openChannel(async (data) => {
    const answer = await ask(socket, "link:send", { data });
    if (!answer.ok && answer.error.code === "invalid") refuse(answer.error);
  });
  const cut = () => channel.fail(new LinkFailure("cut"));
  /** @param {Refusal} refusal */
  const refuse = (refusal) => channel.fail(new LinkFailure("server", { refusal }));

  function meet() {
    met = true;
    wake();
  }

  socket.on("connect", async () => {
    const answer = await ask(socket, side === "giver" ? "link:open" : "link:join", { code });
    if (!answer.ok) return refuse(answer.error);
    opened = true;
    if (side === "taker") meet();
    else if (!met) onOpen(true);
  });
  socket.on("connect_error", (/** @type {Error & {data?: Refusal}} */ { data }) => {
    if (data?.code) refuse(data);
    else if (!opened) channel.fail(new LinkFailure("offline"));
  });
  // A phone may drop its connection while the link is being sent from another app.
  socket.on("disconnect", () => (met || !socket.active ? cut() : onOpen(false)));
  socket.on("link:peer", ({ present }) => (present ? meet() : cut()));
  socket.on("link:data", ({ data }) => {
    meet();
    channel.hear(data);
  });
  const ticker = setInterval(() => {
    if (met) channel.tick();
    else if (Date.now() >= expires) channel.fail(new LinkFailure("expired"));
  }, TICK_MS);
  socket.connect();

  return {
    channel,
    /** Settles once the other device is there. */
    meeting: Promise.race([new Promise((resolve) => (wake = () => resolve(null))), channel.failed]),
    /** @param {LinkFailure} [why] The other device is told, if it is news to it. */
    async close(why) {
      clearInterval(ticker);
      const farewell = !why?.theirs && FAREWELLS.find((reason) => reason === why?.reason);
      if (met && farewell && socket.connected)
        await ask(socket, "link:send", { data: `bye ${farewell}` });
      socket.disconnect();
    },
  };
}
