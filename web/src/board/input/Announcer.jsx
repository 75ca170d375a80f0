import { useEffect, useState } from "preact/hooks";
import { describeChange, latestNews } from "./news.js";

/**
 * Tells a screen reader what has happened. The words follow just after the paint, since making and
 * laying out text that nobody sees would hold up a tap's result.
 * @param {Pick<import("./types.js").BoardProps, "board" | "rules"> &
 *   Pick<import("./useEditing.js").Editing, "lastEdit">} props
 */
export function Announcer({ board, rules, lastEdit }) {
  const words = () => ({
    edit: lastEdit && describeChange(rules, lastEdit.before, lastEdit.after),
    log: latestNews(rules, board),
  });
  const [said, say] = useState(words);
  useEffect(() => say(words), [board, lastEdit]);
  return (
    <>
      <div class="visually-hidden" aria-live="polite">
        {said.edit}
      </div>
      <div class="visually-hidden" role="log">
        {said.log.map((sentence) => (
          <p key={sentence}>{sentence}</p>
        ))}
      </div>
    </>
  );
}
