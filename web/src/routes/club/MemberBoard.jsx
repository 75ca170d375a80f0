import "../../features/reactions/reactions.css";
import { useState } from "preact/hooks";
import { preferences } from "../../device/preferences.js";
import { EMOJI, REACTIONS } from "../../features/reactions/emoji.js";
import { BoardSheet } from "../../features/review/BoardSheet.jsx";
import { DEFAULT_RULES } from "../../game/rules.js";
import { scoreRow } from "../../game/scoring.js";
import { listText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useClub, worked } from "./inClub.js";

/** @import { DayLine } from "../../game/protocol.js" */

const KINDS_IN_A_LINE = 3;

/**
 * A member's board and its review, to react to.
 * @param {{day: string, line: DayLine, code: number[], spoils: boolean, onClose: () => void}} props
 *   It `spoils` a past code, which the viewer could still play for practice.
 */
export function MemberBoard({ day, line, code, spoils, onClose }) {
  const { nameOf } = useClub();
  const [covered, setCovered] = useState(spoils);
  const rows = (line.guesses ?? []).map((pegs) => scoreRow(DEFAULT_RULES, code, pegs));
  return (
    <BoardSheet
      title={nameOf(line)}
      rules={DEFAULT_RULES}
      board={covered ? undefined : { rows, code }}
      instead={t("club-spoiler")}
      onClose={onClose}
    >
      {!preferences.get().muteReactions && <Reactions day={day} line={line} />}
      {covered && (
        <Button icon="eye" onClick={() => setCovered(false)}>
          {t("club-spoiler-show")}
        </Button>
      )}
    </BoardSheet>
  );
}

/** @param {{day: string, line: DayLine}} props A second tap takes one back. */
function Reactions({ day, line }) {
  const { session, club } = useClub();
  const { member, reactions, your_reaction: yours } = line;
  if (member === club.you.member) return <Received line={line} all />;
  return (
    <fieldset class="reaction-buttons club-react" aria-label={t("react-title")}>
      {REACTIONS.map((one) => (
        <button
          key={one}
          type="button"
          title={t(`react-${one}`)}
          aria-label={t("club-reaction", {
            reaction: t(`react-${one}`),
            count: reactions[one] ?? 0,
          })}
          aria-pressed={one === yours}
          onClick={() =>
            worked(
              session.send("club:react", { day, member, reaction: one === yours ? null : one }),
            )
          }
        >
          {EMOJI[one]}
          <small>{reactions[one]}</small>
        </button>
      ))}
    </fieldset>
  );
}

/** @param {{line: DayLine, all?: boolean}} props The commonest reactions to a result, and how many it has. */
export function Received({ line: { reactions }, all }) {
  const count = (/** @type {keyof typeof EMOJI} */ one) => reactions[one] ?? 0;
  const kinds = REACTIONS.filter(count).sort((one, other) => count(other) - count(one));
  if (kinds.length === 0 || preferences.get().muteReactions) return null;
  const total = kinds.reduce((sum, one) => sum + count(one), 0);
  const label = kinds.map((one) =>
    t("club-reaction", { reaction: t(`react-${one}`), count: count(one) }),
  );
  return (
    <span class="club-received" role="img" aria-label={listText(label)}>
      {(all ? kinds : kinds.slice(0, KINDS_IN_A_LINE)).map((one) => (
        <span key={one}>
          <i>{EMOJI[one]}</i>
          {all && count(one)}
        </span>
      ))}
      {!all && total > Math.min(kinds.length, KINDS_IN_A_LINE) && total}
    </span>
  );
}
