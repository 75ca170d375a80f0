import "./exercise.css";
import { Legend } from "../../board/Legend.jsx";
import { exerciseOf } from "../../session/exercise.js";
import { t } from "../../text/index.js";
import * as Table from "../table/index.js";

/** @import { ComponentChildren } from "preact" */

/**
 * @typedef {object} Parts
 * @property {import("../table/status.js").Status} status
 * @property {ComponentChildren} chip A button beside the status.
 * @property {ComponentChildren} onward The ways on, once it is solved.
 * @property {ComponentChildren} actions Those of the menu.
 * @property {ComponentChildren} children The coach.
 */

/**
 * A lesson or a puzzle on the ordinary table, with a coach above the board.
 * @param {Parts & {title: string, exercise: import("../../session/exercise.js").Exercise}} props
 */
export function ExerciseTable({ title, exercise, ...parts }) {
  return (
    <Table.GameProvider {...exerciseOf(exercise)} title={title}>
      <Layout {...parts} />
    </Table.GameProvider>
  );
}

/** @param {Parts} props */
function Layout({ status, chip, onward, actions, children }) {
  const { view, wide } = Table.useGame();
  const solved = view.room.phase === "over";
  return (
    <>
      <Table.Root status={status}>
        <Table.Lead>
          <Table.Status>{solved ? wide && onward : chip}</Table.Status>
          {children}
        </Table.Lead>
        <Table.Stage />
        <Table.Trail onward={onward}>
          <Table.SidePanel title={t("legend-name")}>
            <Legend rules={view.room.settings.rules} />
            <Table.HelpButton />
          </Table.SidePanel>
          <Table.SidePanel title={t("create-more")}>{actions}</Table.SidePanel>
        </Table.Trail>
      </Table.Root>
      <Table.Menu>{actions}</Table.Menu>
    </>
  );
}
