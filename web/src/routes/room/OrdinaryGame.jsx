import * as Table from "../../features/table/index.js";
import { CompanyPanels, isForOne, RoomStatus } from "./parts.jsx";
import { ResultsPanel } from "./Results.jsx";

/**
 * A game on one board.
 * @param {Table.Parent} props Notices.
 */
export function OrdinaryGame({ children }) {
  const { view } = Table.useGame();
  return (
    <Table.Root>
      <Table.Lead>
        <RoomStatus timed={view.boards[0]} />
        {children}
        <Table.HintPanel />
        {!isForOne(view.room) && (
          <>
            <Table.PlayersPanel />
            <ResultsPanel />
          </>
        )}
      </Table.Lead>
      <Table.Stage />
      <Table.Trail>
        <Table.ReviewPanel />
        <Table.RulesPanel />
        <CompanyPanels />
      </Table.Trail>
    </Table.Root>
  );
}
