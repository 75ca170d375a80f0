/** What every part of a member's screens shares. */

import { createContext } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { refusalText } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { toast } from "../../ui/Toasts.jsx";

/** @import * as Wire from "../../game/protocol.js" */
/** @import { Ack } from "../../game/types.js" */
/** @import { ClubSession } from "../../session/club.js" */

/**
 * @typedef {object} Inside
 * @property {ClubSession} session
 * @property {Wire.ClubView} club
 * @property {Wire.MemberLine[]} members For a leader, with those who were removed.
 * @property {(who: import("./words.js").Who) => string} nameOf
 * @property {import("../../features/daily/useDaily.js").Daily} daily
 * @property {import("./spans.js").Span} life All the days that can have a result.
 */

export const InClub = createContext(/** @type {Inside} */ ({}));
export const useClub = () => useContext(InClub);

/** Each result sets everyone who is looking asking again, so a larger club asks less often. */
const REST_MS_PER_MEMBER = 20;

/**
 * An answer that is kept fresh. While another question is out, the last answer stays, as
 * `stale`, and `about` is the question that it answers.
 * @template Question
 * @template {object} Answer
 * @param {ClubSession} session
 * @param {Question} question What `load` depends on, as plain data.
 * @param {() => Promise<Ack<Answer>>} load
 * @param {number} [patience] For what seldom changes, how many times longer others' news may wait.
 */
export function useAnswer(session, question, load, patience = 1) {
  const { club, news, own } = useStored(session);
  const key = JSON.stringify(question);
  const [latest, setLatest] = useState(
    /** @type {{key: string, about: Question, ack: Ack<Answer>} | null} */ (null),
  );
  const asked = useRef({ key: "", own, at: 0 });

  useEffect(() => {
    async function ask() {
      asked.current = { key, own, at: performance.now() };
      const ack = await load();
      if (asked.current.key !== key) return;
      setLatest((was) =>
        !ack.ok && was?.key === key && was.ack.ok ? was : { key, about: question, ack },
      );
    }
    if (asked.current.key !== key || asked.current.own !== own) return void ask();
    const rest = (club?.members ?? 0) * REST_MS_PER_MEMBER * patience;
    // A tab catches up when it is seen again.
    const timer = setTimeout(
      () => document.hidden || ask(),
      asked.current.at + rest - performance.now(),
    );
    return () => clearTimeout(timer);
  }, [key, news, own]);

  const ack = latest?.ack;
  return {
    answer: ack?.ok ? ack : undefined,
    problem: ack && !ack.ok ? refusalText(ack.error) : undefined,
    about: latest?.about ?? question,
    stale: latest?.key !== key,
  };
}

/** @param {Promise<Ack<{}>>} sent Says why, if it is refused. */
export async function worked(sent) {
  const answer = await sent;
  if (!answer.ok) toast(refusalText(answer.error));
  return answer.ok;
}
