import { Legend } from "../../board/Legend.jsx";
import { useGame } from "./game.jsx";
import { Aftermath, Result } from "./Result.jsx";

/**
 * The column after the board. A phone has the legend there, until the way on takes its place.
 * @param {import("./Table.jsx").Parent & {onward?: import("preact").ComponentChildren}} props
 */
export function Trail({ onward = <Aftermath />, children }) {
  const { view, wide } = useGame();
  const { phase, settings } = view.room;
  return (
    <div class="game-trail">
      {!wide && (phase === "over" ? <Result>{onward}</Result> : <Legend rules={settings.rules} />)}
      {children}
    </div>
  );
}
