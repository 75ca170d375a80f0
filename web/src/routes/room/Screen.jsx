import { DailyGame } from "../../features/daily/DailyGame.jsx";
import { DuelGame } from "./DuelGame.jsx";
import { OrdinaryGame } from "./OrdinaryGame.jsx";
import { RaceGame } from "./RaceGame.jsx";
import { Room } from "./Room.jsx";

/**
 * A room that has been entered, laid out as its mode asks.
 * @param {import("../../features/visit/Visit.jsx").Visitor} visitor
 */
export function Screen(visitor) {
  const screens = {
    ordinary: <Room visitor={visitor} Game={OrdinaryGame} />,
    sideBySide: <Room visitor={visitor} Game={DuelGame} />,
    standings: <Room visitor={visitor} Game={RaceGame} />,
    daily: <DailyGame {...visitor} />,
  };
  return screens[visitor.view.mode.screen];
}
