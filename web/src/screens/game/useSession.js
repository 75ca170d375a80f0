import { useLayoutEffect, useState } from "preact/hooks";
import { refusalText } from "../../text/index.js";
import { toast } from "../../ui/Toasts.jsx";

/** @import { Command, Session, Snapshot } from "../../session/types.js" */

/**
 * A session's latest snapshot; the component renders again when it changes.
 * @param {Session} session
 */
export function useSnapshot(session) {
  const [snapshot, setSnapshot] = useState(
    /** @type {Snapshot} */ ({ view: null, link: "connecting", problem: null }),
  );
  useLayoutEffect(() => session.subscribe(setSnapshot), [session]);
  return snapshot;
}

/**
 * Sends a command, and says why if it is refused.
 * @param {Session} session
 * @param {Command} command
 */
export async function attempt(session, command) {
  const answer = await session.send(command);
  // A session resends until it has an answer, unless it was closed: then nobody is waiting.
  if (!answer.ok && answer.error.reason !== "no_answer") toast(refusalText(answer.error));
  return answer;
}
