import { Caption, RivalNews, Strip, useContest } from "../../features/rivals/contest.jsx";
import { OtherBoard, OtherRow } from "../../features/rivals/OtherBoard.jsx";
import * as Table from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { CompanyPanels, RoomStatus } from "./parts.jsx";
import { ResultsPanel } from "./Results.jsx";

/**
 * Two boards, side by side where there is room. The panels make way for the second.
 * @param {Table.Parent} props Notices.
 */
export function DuelGame({ children }) {
  const { view, wide } = Table.useGame();
  const contest = useContest();
  const begun = !view.may.includes("code:set");
  const beside = wide && begun;
  return (
    <Table.Root board={contest.shown} status={contest.status}>
      <Table.Lead>
        <RoomStatus timed={contest.timed}>{wide && <Table.ReviewButtons />}</RoomStatus>
        {children}
        {begun && (
          <Strip title={t("contest-otherBoard")} full={<OtherBoard {...contest} />}>
            <OtherRow {...contest} />
          </Strip>
        )}
        <Table.PlayersPanel />
        {beside && <Table.LegendPanel />}
        <ResultsPanel />
        {beside && <CompanyPanels />}
      </Table.Lead>
      <Table.Stage>
        <Caption />
      </Table.Stage>
      <Table.Trail>
        {!beside && <Table.RulesPanel />}
        {beside ? <OtherBoard {...contest} /> : <CompanyPanels />}
      </Table.Trail>
      <RivalNews />
    </Table.Root>
  );
}
