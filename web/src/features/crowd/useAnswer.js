import { useEffect, useState } from "preact/hooks";
import { useGame } from "../table/index.js";

/** @import { Ack, Commands } from "../../game/types.js" */
/** @import { Command } from "../../session/types.js" */

/**
 * The answer to a question that changes nothing, once it has come.
 * @template {"party:board" | "party:highlights" | "party:setup"} Name
 * @param {Name} type
 * @param {Commands[Name]["argument"] | null} argument Null asks nothing.
 * @returns {Ack<Commands[Name]["answer"]> | undefined}
 */
export function useAnswer(type, argument) {
  const { session } = useGame();
  const question = JSON.stringify(argument);
  const [answers, setAnswers] = useState(/** @type {Record<string, any>} */ ({}));
  useEffect(() => {
    if (!argument) return;
    const asked = session.send(/** @type {Command} */ ({ type, ...argument }));
    asked.then((answer) => setAnswers((all) => ({ ...all, [question]: answer })));
  }, [question]);
  return answers[question];
}
