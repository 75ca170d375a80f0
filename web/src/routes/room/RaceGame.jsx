import { Caption, RivalNews, Strip, useContest } from "../../features/rivals/contest.jsx";
import { Field, Standings } from "../../features/rivals/Standings.jsx";
import * as Table from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { CompanyPanels, RoomStatus } from "./parts.jsx";
import { ResultsPanel } from "./Results.jsx";

/**
 * One large board, and how everyone stands.
 * @param {Table.Parent} props Notices.
 */
export function RaceGame({ children }) {
  const contest = useContest();
  const title = t("contest-standings");
  const standings = <Standings {...contest} />;
  return (
    <Table.Root board={contest.shown} status={contest.status}>
      <Table.Lead>
        <RoomStatus timed={contest.timed} />
        {children}
        <Strip title={title} full={standings}>
          <Field {...contest} />
        </Strip>
        <Table.SidePanel title={title}>{standings}</Table.SidePanel>
        <ResultsPanel />
      </Table.Lead>
      <Table.Stage>
        <Caption />
      </Table.Stage>
      <Table.Trail>
        <Table.ReviewPanel />
        <Table.RulesPanel />
        <CompanyPanels />
      </Table.Trail>
      <RivalNews />
    </Table.Root>
  );
}
