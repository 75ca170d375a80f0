import { sentencesText, t } from "../../text/index.js";
import { useTitle } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { AlertOffer } from "../alerts/AlertOffer.jsx";
import { useTabAlerts } from "../alerts/useTabAlerts.js";
import { WaysIn } from "../invitation/Invite.jsx";
import { rulesText } from "../rules/summary.js";
import { attempt, Opener, useGame } from "../table/index.js";
import { DownloadButton, Everyone } from "./hosting.jsx";
import { Ranking, Revealed, RoundSpread } from "./results.jsx";
import { solvers } from "./words.js";

/**
 * A challenge for its maker, or for someone who only looks on: its link and its results so far.
 * @param {{party: import("../../session/partyTypes.js").Party} & import("../table/index.js").Parent} props
 */
export function ChallengePage({ party, children }) {
  const { session, title } = useGame();
  const { id, host, phase, round, standings } = party;
  const ending = {
    title: t("challenge-end-title"),
    text: t("challenge-end-text"),
    action: t("challenge-end"),
    onConfirm: () => attempt(session, { type: "party:end", round }),
  };
  const results = t("party-compare", { count: solvers(standings), players: standings.players });
  useTitle(title);
  useTabAlerts(id, title, host && phase !== "over" ? { finished: standings.finished } : {});
  return (
    <Page title={title}>
      {children}
      <div class="page-cards">
        <Panel title={t(phase === "over" ? "crowd-challenge-over" : "challenge-send")}>
          <p class="field-hint">
            {sentencesText([rulesText(party.settings), t("challenge-terms")])}
          </p>
          {phase !== "over" && (
            <div class="invite">
              <WaysIn id={id} />
            </div>
          )}
          {host && phase !== "over" && <AlertOffer why="challenge" />}
          {party.code && (
            <details class="more">
              <summary>
                {t("challenge-showCode")} <Icon name="forward" />
              </summary>
              <Revealed party={party} />
            </details>
          )}
        </Panel>
        <Panel title={standings.players > 0 ? results : t("challenge-results")}>
          {standings.finished > 0 && (
            <div class="comparison">
              <RoundSpread party={party} />
            </div>
          )}
          {host ? <Everyone party={party} /> : <Ranking players={standings.top} />}
          {host && (
            <div class="button-row">
              {standings.players > 0 && <DownloadButton party={party} />}
              {phase !== "over" && <Opener icon="flag" label={ending.action} sheet={ending} />}
            </div>
          )}
        </Panel>
      </div>
    </Page>
  );
}
