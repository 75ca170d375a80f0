/** The game on screen, for every part that shows it or acts on it. */

import { createContext } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { isLiveGame } from "../../session/view.js";
import { refusalText } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useMedia } from "../../ui/hooks.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { toast } from "../../ui/Toasts.jsx";
import { useWakeLock } from "../../ui/useWakeLock.js";
import { useHistory } from "../history/keep.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Command, Session, Snapshot, View } from "../../session/types.js" */

/**
 * @typedef {object} Game
 * @property {Pick<Session, "send" | "foresee">} session
 * @property {View} view
 * @property {string} title
 * @property {boolean} wide There is room for a panel on each side of the board.
 * @property {string | import("../../ui/Sheet.jsx").Question | null} sheet The one that is open.
 * @property {(sheet: Game["sheet"]) => void} openSheet By its name, or a question to confirm.
 * @property {() => void} closeSheet
 */

const WIDE = "(min-width: 47.5em) and (orientation: landscape), (min-width: 68.75em)";
/** Refusals that get no toast: the session was closed, or a coach gives the reason instead. */
const UNSAID = ["no_answer", "coached"];
const GameContext = createContext(/** @type {Game} */ ({}));

export const useGame = () => useContext(GameContext);

/** @param {Pick<Game, "session" | "view" | "title"> & {children: ComponentChildren}} props */
export function GameProvider({ children, ...given }) {
  const [sheet, openSheet] = useState(/** @type {Game["sheet"]} */ (null));
  const closeSheet = () => openSheet(null);
  useHistory(given.view);
  useWakeLock(isLiveGame(given.view));
  const game = { ...given, wide: useMedia(WIDE), sheet, openSheet, closeSheet };
  return <GameContext value={game}>{children}</GameContext>;
}

/**
 * A sheet that opens by its name. One that stops being `possible` closes, and does not come back.
 * @param {{name: string, title: string, possible?: boolean, children: ComponentChildren}} props
 */
export function NamedSheet({ name, title, possible = true, children }) {
  const { sheet, closeSheet } = useGame();
  useEffect(() => {
    if (sheet === name && !possible) closeSheet();
  }, [possible]);
  if (sheet !== name || !possible) return null;
  return (
    <Sheet title={title} onClose={closeSheet}>
      {children}
    </Sheet>
  );
}

/**
 * A button that opens a sheet.
 * @param {{icon: import("../../ui/Icon.jsx").IconName, label: string, name?: string,
 *   sheet: Game["sheet"]}} props `name` is for a label that says too little by itself.
 */
export function Opener({ icon, label, name, sheet }) {
  const { openSheet } = useGame();
  return (
    <Button icon={icon} label={name} onClick={() => openSheet(sheet)}>
      {label}
    </Button>
  );
}

/**
 * A session's latest snapshot; the component renders again when it changes.
 * @template {Pick<Snapshot, "view" | "link" | "problem">} Latest
 * @param {{subscribe: (listener: (snapshot: Latest) => void) => () => void}} session
 */
export function useSnapshot(session) {
  const [snapshot, setSnapshot] = useState(
    /** @type {Latest} */ ({ view: null, link: "connecting", problem: null }),
  );
  useLayoutEffect(() => session.subscribe(setSnapshot), [session]);
  return snapshot;
}

/**
 * Sends a command, and says why if it is refused.
 * @param {Game["session"]} session
 * @param {Command} command
 */
export async function attempt(session, command) {
  const answer = await session.send(command);
  if (!answer.ok && !UNSAID.includes(answer.error.reason)) toast(refusalText(answer.error));
  return answer;
}
