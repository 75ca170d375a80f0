import { useState } from "preact/hooks";
import { refusalText, t } from "../../text/index.js";
import { Notice } from "../../ui/Notice.jsx";
import { termsText } from "../crowd/words.js";
import { goTo } from "./useParty.js";

/**
 * A spectator's way into the game.
 * @param {object} props
 * @param {import("../../session/partyTypes.js").Party} props.party
 * @param {import("../../game/types.js").Refusal | null} props.problem Why the last try failed.
 * @param {() => void} props.onPlay
 */
export function PlayOffer({ party, problem, onPlay }) {
  const [dismissed, dismiss] = useState(false);
  if (dismissed) return null;
  const offer = t("party-watching", { rules: termsText(party.settings) });
  return (
    <Notice
      text={problem ? refusalText(problem) : offer}
      action={t("welcome-play")}
      onAction={onPlay}
      onDismiss={() => dismiss(true)}
    />
  );
}

/**
 * The way from a finished party to the one that followed it.
 * @param {{party: import("../../session/partyTypes.js").Party, next: string}} props
 */
export const NextOffer = ({ party: { host, you }, next }) => (
  <Notice
    text={t("party-next")}
    action={t("nextUp-action")}
    onAction={() => goTo({ id: next, watch: !host && !you })}
  />
);
