/** One attempt at linking, for as long as the component is shown. */

import { useEffect, useRef, useState } from "preact/hooks";
import { newToken } from "../../device/identity.js";
import { newSocket } from "../../session/socket.js";
import { keep, pack } from "./belongings.js";
import { LinkFailure } from "./failure.js";
import { openRelay } from "./relay.js";
import { give, take } from "./transfer.js";

/**
 * @typedef {{step: "connecting" | "waiting" | "meeting"}
 *   | {step: "checking", check: string, agree?: () => void}
 *   | {step: "copying", share: number}
 *   | {step: "done", added?: Awaited<ReturnType<typeof keep>>}
 *   | {step: "failed", failure: LinkFailure}} Linking `agree` is gone once it has been called.
 */

/**
 * @param {import("./secrecy.js").Side} side
 * @param {string} code
 * @param {(state: Linking) => void} show
 */
function startLinking(side, code, show) {
  // The relay needs no seat, and a new device is better off with no token of its own.
  const socket = newSocket(newToken());
  const relay = openRelay(socket, side, code, (open) =>
    show({ step: open ? "waiting" : "connecting" }),
  );

  /** @type {import("./transfer.js").Person} */
  const person = {
    async agree(check) {
      await new Promise((agreed) => show({ step: "checking", check, agree: () => agreed(null) }));
      show({ step: "checking", check });
    },
    onProgress: (share) => show({ step: "copying", share }),
  };

  async function run() {
    await relay.meeting;
    show({ step: "meeting" });
    if (side === "giver") {
      await give(relay.channel, person, pack);
      return show({ step: "done" });
    }
    const { kept, told } = await take(relay.channel, person, keep);
    show({ step: "done", added: kept });
    await told;
  }

  run().then(
    () => relay.close(),
    (error) => {
      // Anything else comes of a message that could not be read.
      const failure = error instanceof LinkFailure ? error : new LinkFailure("garbled");
      relay.channel.fail(failure);
      show({ step: "failed", failure });
      return relay.close(failure);
    },
  );
  return relay.channel;
}

/**
 * @param {import("./secrecy.js").Side} side
 * @param {string} code
 */
export function useLinking(side, code) {
  const [state, setState] = useState(/** @type {Linking} */ ({ step: "connecting" }));
  const channel = useRef(/** @type {import("./channel.js").Channel | null} */ (null));
  /** @param {"cancelled" | "refused"} reason */
  const stop = (reason) => channel.current?.fail(new LinkFailure(reason));
  useEffect(() => {
    channel.current = startLinking(side, code, (next) =>
      setState((now) => (now.step === "done" || now.step === "failed" ? now : next)),
    );
    return () => stop("cancelled");
  }, []);
  return { state, stop };
}
