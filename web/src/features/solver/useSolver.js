/** Questions to the server's solver. */

import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { useEvents } from "../../ui/hooks.js";
import { network } from "../../ui/network.js";

/** @import * as Wire from "../../game/protocol.js" */
/** @import { ScoredRow } from "../../game/scoring.js" */
/** @import { Peg, Rules } from "../../game/types.js" */

/** @typedef {Wire.ReviewedRow} Finding What the solver makes of one row. */
/** @typedef {{ hint: Wire.Hint, review: Wire.Review }} Answers */

/**
 * @template Answer
 * @typedef {{ answer?: Answer, problem?: string }} Outcome Empty until the solver has replied.
 */

const PATIENCE_MS = 20_000;

/**
 * @template {keyof Answers} Topic
 * @param {Topic} topic
 * @param {string} body
 * @param {AbortSignal} signal
 * @returns {Promise<Outcome<Answers[Topic]>>}
 */
async function ask(topic, body, signal) {
  try {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`/api/${topic}`, { method: "POST", headers, body, signal });
    if (response.ok) return { answer: await response.json() };
    return { problem: t(response.status === 429 ? "solver-busy" : "solver-failed") };
  } catch {
    return { problem: t(`solver-offline-${topic}`) };
  }
}

/**
 * The solver's answer about these rows. A question that failed is put again when the network
 * comes back.
 * @template {keyof Answers} Topic
 * @param {Topic} topic
 * @param {{ rules: Rules, rows: ScoredRow[] } | null} question Null asks nothing yet.
 * @returns {Outcome<Answers[Topic]> & { retry: () => void }}
 */
export function useSolver(topic, question) {
  const body = question && JSON.stringify(question);
  const [outcomes, setOutcomes] = useState(
    /** @type {Record<string, Outcome<Answers[Topic]> | undefined>} */ ({}),
  );
  const outcome = body ? outcomes[body] : undefined;
  const retry = () => body && setOutcomes((known) => ({ ...known, [body]: undefined }));

  useEvents(["online"], () => outcome?.problem && retry(), network);
  useLayoutEffect(() => {
    if (!body || outcome) return;
    ask(topic, body, AbortSignal.timeout(PATIENCE_MS)).then((reply) =>
      setOutcomes((known) => (known[body]?.answer ? known : { ...known, [body]: reply })),
    );
  }, [topic, body, outcome]);

  return { ...outcome, retry };
}
