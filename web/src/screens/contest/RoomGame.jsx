import "./contest.css";
import { useState } from "preact/hooks";
import { describeRow } from "../../board/describe.js";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { GameScreen, useWide } from "../game/GameScreen.jsx";
import { Clock } from "./Clock.jsx";
import { OtherBoard, OtherRow } from "./Duel.jsx";
import { Nameplate } from "./Nameplate.jsx";
import { Field, Standings } from "./Race.jsx";
import { breakerName, contestStatus, progressOf } from "./standing.js";

/** @import { BoardView, View } from "../../session/types.js" */
/** @import { GameScreenProps } from "../game/GameScreen.jsx" */

/**
 * @typedef {object} RivalsProps
 * @property {View} view
 * @property {BoardView} shown The large board.
 * @property {BoardView[]} others
 * @property {(board: BoardView) => void} [onPick] Missing while the viewer has a move to make.
 */

/**
 * @typedef {object} Rivals How a mode shows the other boards, in brief and in full.
 * @property {import("preact").FunctionComponent<RivalsProps>} Brief
 * @property {import("preact").FunctionComponent<RivalsProps>} Full
 * @property {"contest.otherBoard" | "contest.standings"} title
 * @property {boolean} isBoard
 */

/** @type {Partial<Record<View["room"]["settings"]["mode"], Rivals>>} */
const RIVALS = {
  duel: { Brief: OtherRow, Full: OtherBoard, title: "contest.otherBoard", isBoard: true },
  race: { Brief: Field, Full: Standings, title: "contest.standings", isBoard: false },
};

/**
 * A room's game, with its clock, and with the other boards if it has several.
 * @param {GameScreenProps} props
 */
export function RoomGame(props) {
  const { view, board } = props;
  const rivals = RIVALS[view.room.settings.mode];
  if (rivals) return <Contest {...props} rivals={rivals} />;
  return <GameScreen {...props} clock={<Clock room={view.room} board={board} />} />;
}

/** @param {Omit<GameScreenProps, "rivals"> & {rivals: Rivals}} props */
function Contest({ rivals: { Brief, Full, title, isBoard }, ...props }) {
  const { view, board: main, sheets } = props;
  const { room, boards } = view;
  const wide = useWide();
  const [pick, setPick] = useState({ game: 0, breaker: 0 });
  const picked = boards.find(({ breaker }) => pick.game === room.game && breaker === pick.breaker);
  const busy = main.role !== "spectator" && !main.ending;
  const shown = (!busy && picked) || main;

  /** @param {BoardView} board */
  function onPick({ breaker }) {
    setPick({ game: room.game, breaker });
    sheets.close();
  }

  const others = boards.filter((board) => board !== shown);
  const rivals = { view, shown, others, onPick: busy ? undefined : onPick };
  const full = <Full {...rivals} />;
  const settingCode = shown.may.includes("set_code");
  const named = !settingCode && (wide || shown.role !== "breaker");
  const rivalsShown = !settingCode && room.phase !== "waiting";
  // The boards start together, so one clock speaks for all that are still in play.
  const timed = [main, ...boards].find(({ phase }) => phase === "guessing");
  const strip = (
    <button
      type="button"
      class="strip"
      aria-haspopup="dialog"
      onClick={() => sheets.show("rivals")}
    >
      <span class="visually-hidden">{t(title)}: </span>
      <Brief {...rivals} />
      <Icon name="forward" />
    </button>
  );

  return (
    <>
      <GameScreen
        {...props}
        board={shown}
        status={contestStatus(view, main)}
        caption={named && <Nameplate view={view} board={shown} />}
        clock={timed && <Clock room={room} board={timed} />}
        secondBoard={rivalsShown && wide && isBoard && full}
        rivals={rivalsShown && (wide ? !isBoard && <Panel title={t(title)}>{full}</Panel> : strip)}
      >
        <RivalNews view={view} shown={shown} />
      </GameScreen>
      {sheets.shown === "rivals" && rivalsShown && (
        <Sheet title={t(title)} onClose={sheets.close}>
          {full}
        </Sheet>
      )}
    </>
  );
}

/**
 * Tells a screen reader when another board ends. A single rival's rows are news too; those of a
 * whole field would drown the viewer's own.
 * @param {{view: View, shown: BoardView}} props
 */
function RivalNews({ view, shown }) {
  const others = view.boards.filter((board) => board !== shown && board.role !== "breaker");
  const sentences = others.map((board) => {
    const last = view.boards.length === 2 && board.rows.at(-1);
    // The time, which comes when the game is over, would make every finish news again.
    const news = board.ending
      ? progressOf(view, { ...board, time_ms: undefined })
      : last && describeRow(last, board.rows.length - 1);
    return news && t("contest.news", { name: breakerName(view.room, board), news });
  });
  return (
    <div class="visually-hidden" role="log" aria-label={t("contest.others")}>
      {sentences.map(
        (text, index) => text && <p key={`${others[index].breaker} ${text}`}>{text}</p>,
      )}
    </div>
  );
}
