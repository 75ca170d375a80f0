/** What stands beside the board. */

import { Legend } from "../../board/Legend.jsx";
import { gameKeyOf } from "../../game/key.js";
import { t } from "../../text/index.js";
import { Panel } from "../../ui/Panel.jsx";
import { sizeName, sizeText } from "../rules/summary.js";
import { Opener, useGame } from "./game.jsx";
import { Hints, mayReview, Review } from "./lazyParts.js";
import { isAlone, Players } from "./Players.jsx";
import { useTable } from "./Table.jsx";
import { useDrafts } from "./useDrafts.js";

/** @param {Parameters<typeof Panel>[0]} props A phone has no room for it. */
export const SidePanel = (props) => useGame().wide && <Panel {...props} />;

export function PlayersPanel() {
  const { view } = useGame();
  if (isAlone(view)) return null;
  return (
    <SidePanel title={t("status-game", { game: view.room.game })}>
      <Players />
    </SidePanel>
  );
}

/** @param {import("./Table.jsx").Parent} props */
export function LegendPanel({ children }) {
  const { rules } = useGame().view.room.settings;
  return (
    <SidePanel title={sizeName(rules)}>
      <p class="field-hint">{sizeText(rules)}</p>
      <Legend rules={rules} />
      {children}
    </SidePanel>
  );
}

export const HelpButton = () => <Opener icon="help" label={t("help-title")} sheet="help" />;

/** It gives its place to the review. */
export const RulesPanel = () =>
  !mayReview(useGame().view) && (
    <LegendPanel>
      <HelpButton />
    </LegendPanel>
  );

export function ReviewPanel() {
  const { view, board, sheet } = useTable();
  if (!mayReview(view) || sheet === "review") return null;
  return (
    <SidePanel title={t("review-title")}>
      <Review key={gameKeyOf(view.room, board)} view={view} board={board} />
    </SidePanel>
  );
}

/** Shown once the player has asked for hints. */
export const HintPanel = () => useTable().hints?.shown && <HintsForRow />;

function HintsForRow() {
  const { view, board } = useTable();
  const { placed, onPlace } = useDrafts(view, board);
  return (
    <Hints
      key={`${gameKeyOf(view.room, board)}/${board.rows.length}`}
      rules={view.room.settings.rules}
      board={board}
      unconfirmed={placed.pegs}
      onPlace={(pegs) => onPlace({ ...placed, pegs })}
    />
  );
}
