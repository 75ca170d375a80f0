/** A live party waits for each of its players, so one who goes is asked whether it should. */

import { useRef } from "preact/hooks";
import { isLive } from "../../game/parties.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useEvents } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";
import { attempt, NamedSheet, Opener, useGame } from "../table/index.js";

/** @typedef {{party: import("../../session/partyTypes.js").Party}} Props */

/** @param {Props["party"]} party */
const mayLeave = (party) =>
  isLive(party) && Boolean(party.you) && !party.host && party.phase !== "over";

/** @param {Props} props */
export const LeaveButton = ({ party }) =>
  mayLeave(party) && <Opener icon="leave" label={t("party-leave")} sheet="leave" />;

/** @param {Props} props Every link to Home or to its club opens its sheet. */
export function Leaving({ party }) {
  const { session, openSheet } = useGame();
  const goal = useRef("/");

  /** @param {Event} click */
  function onClick(click) {
    const link = /** @type {Element} */ (click.target).closest('a[href="/"], a[href^="/c/"]');
    if (!mayLeave(party) || !link) return;
    goal.current = link.getAttribute("href") ?? "/";
    click.preventDefault();
    click.stopPropagation();
    openSheet("leave");
  }
  useEvents(["click"], onClick, document);

  async function leave() {
    const answer = await attempt(session, { type: "party:leave", party: party.id });
    if (answer.ok) navigate(goal.current);
  }

  const inPlay = party.may.includes("row:confirm");
  return (
    <NamedSheet name="leave" title={t("party-leave")} possible={mayLeave(party)}>
      <p class="muted">{t(inPlay ? "party-leave-playing" : "party-leave-text")}</p>
      <div class="button-row">
        <Button icon="home" onClick={() => navigate(goal.current)}>
          {t("party-leave-stay")}
        </Button>
        <Button kind="danger" icon="leave" onClick={leave}>
          {t("party-leave")}
        </Button>
      </div>
    </NamedSheet>
  );
}
