/** One end of a link, by which two tokens become one player's. */

import { ask } from "./connection.js";
import { newLinkCode } from "./linkCode.js";

/** @import { Refusal } from "../game/types.js" */
/** @import { Socket } from "./connection.js" */

/**
 * @typedef {"cancelled" | "cut" | "expired" | "offline" | "peerLeft"} Cause
 * @typedef {{step: "done"} | {step: "failed", cause?: Cause, refusal?: Refusal}} Outcome
 * @typedef {{step: "checking", number: string, label: string, confirmed?: boolean}} Check
 * @typedef {{step: "connecting" | "waiting"} | Check | Outcome} Linking
 */

const CODE_LIFE_MS = 15 * 60_000;

/**
 * @param {Socket} socket Not yet connected. It is closed at the outcome.
 * @param {"link:open" | "link:join"} command
 * @param {string} code
 * @param {(state: Linking) => void} onChange
 */
export function startLinking(socket, command, code, onChange) {
  /** @type {Linking} */
  let state = { step: "connecting" };
  let opened = false;
  const expiry = setTimeout(() => state.step === "checking" || fail("expired"), CODE_LIFE_MS);

  /** @param {Linking} next */
  function change(next) {
    if (isOver(state)) return;
    state = next;
    if (isOver(state)) {
      clearTimeout(expiry);
      socket.disconnect();
    }
    onChange(next);
  }
  /** @param {Cause} cause */
  const fail = (cause) => change({ step: "failed", cause });
  /** @param {Refusal} refusal */
  const refuse = (refusal) => change({ step: "failed", refusal });

  socket.on("connect", async () => {
    const answer = await ask(socket, command, { code });
    if (!answer.ok) return refuse(answer.error);
    opened = true;
    if (state.step === "connecting") change({ step: "waiting" });
  });
  socket.on("connect_error", (/** @type {Error & {data?: Refusal}} */ { data }) => {
    if (data?.code) refuse(data);
    else if (!opened) fail("offline");
  });
  socket.on("disconnect", () => {
    // A phone may drop its connection while the link is being sent from another app.
    if (opened && state.step !== "checking" && socket.active) change({ step: "connecting" });
    else fail("cut");
  });
  socket.on("link:check", (check) => change({ step: "checking", ...check }));
  socket.on("link:peer", ({ present }) => present || fail("peerLeft"));
  socket.on("link:done", () => change({ step: "done" }));
  socket.connect();

  return {
    async confirm() {
      if (state.step !== "checking" || state.confirmed) return;
      change({ ...state, confirmed: true });
      const answer = await ask(socket, "link:confirm", {});
      if (!answer.ok) refuse(answer.error);
    },
    // The other device may have confirmed meanwhile.
    cancel: () => fail(state.step === "checking" && state.confirmed ? "cut" : "cancelled"),
  };
}

/**
 * @param {Linking} state
 * @returns {state is Outcome}
 */
const isOver = (state) => state.step === "done" || state.step === "failed";

/**
 * Links two tokens that this page holds, so that nobody has a number to compare.
 * @param {Socket} one Not yet connected.
 * @param {Socket} other
 * @returns {Promise<Outcome>}
 */
export function linkBoth(one, other) {
  const code = newLinkCode();
  return new Promise((resolve) => {
    /** @type {ReturnType<typeof startLinking>[]} */
    const ends = [];
    /** @param {Linking} state */
    function follow(state) {
      if (state.step === "waiting" && ends.length === 1) {
        ends.push(startLinking(other, "link:join", code, follow));
      } else if (state.step === "checking") {
        for (const end of ends) end.confirm();
      } else if (isOver(state)) {
        resolve(state);
        for (const end of ends) end.cancel();
      }
    }
    ends.push(startLinking(one, "link:open", code, follow));
  });
}
