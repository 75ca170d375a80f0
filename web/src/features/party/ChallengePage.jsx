import { dateText } from "../../text/date.js";
import { sentencesText, t } from "../../text/index.js";
import { useTitle } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { AlertOffer } from "../alerts/AlertOffer.jsx";
import { useTabAlerts } from "../alerts/useTabAlerts.js";
import { wayToClub } from "../club/ClubButton.jsx";
import { RoundSpread } from "../crowd/results.jsx";
import { TeamRanking } from "../crowd/teams.jsx";
import { resultsText, termsText } from "../crowd/words.js";
import { WaysIn } from "../invitation/Invite.jsx";
import { Revealed } from "../review/BoardSheet.jsx";
import { useGame } from "../table/index.js";
import { AgainButton, DownloadButton, EndButton, LockButton } from "./HostControls.jsx";
import { PlayerList } from "./PlayerList.jsx";
import { Standings } from "./Standings.jsx";

/** @import { ComponentChildren } from "preact" */

/**
 * A challenge for its host, or for someone who only looks on: its link and its results.
 * @param {{party: import("../../session/partyTypes.js").Party, offer: ComponentChildren,
 *   children: ComponentChildren}} props The children lead to its other screens.
 */
export function ChallengePage({ party, offer, children }) {
  const { title } = useGame();
  const { id, host, phase, settings, standings, closes, code } = party;
  const open = phase !== "over";
  const single = settings.rounds === 1;
  const terms = open ? t("homework-closes", { date: dateText(closes ?? 0) }) : "";
  useTitle(title);
  useTabAlerts(id, title, host && open ? { finished: standings.finished } : {});
  return (
    <Page title={title} back={wayToClub(party)}>
      {offer}
      <div class="page-cards homework">
        <Panel title={t(open ? "prepare-create" : "party-over")}>
          <p class="field-hint">{sentencesText([termsText(settings), terms].filter(Boolean))}</p>
          {open && (
            <div class="invite">
              <WaysIn id={id} />
            </div>
          )}
          {host && open && <AlertOffer why="challenge" />}
          <div class="button-row">
            {children}
            {host && (!single || party.kind === "party") && <LockButton party={party} />}
            <EndButton party={party} />
            <AgainButton party={party} />
          </div>
          {code && single && (
            <details class="more">
              <summary>
                {t("replay-showCode")} <Icon name="forward" />
              </summary>
              <Revealed rules={settings.rules} code={code} />
            </details>
          )}
        </Panel>
        <Panel title={standings.players > 0 ? resultsText(party) : t("party-to-page")}>
          {single && standings.finished > 0 && (
            <div class="comparison">
              <RoundSpread party={party} />
            </div>
          )}
          {host ? (
            <>
              <TeamRanking teams={standings.teams} />
              <PlayerList party={party} />
              {standings.players > 0 && <DownloadButton party={party} />}
            </>
          ) : (
            <Standings party={party} />
          )}
        </Panel>
      </div>
    </Page>
  );
}
