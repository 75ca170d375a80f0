import "./menu.css";
import { useState } from "preact/hooks";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Confirm, Sheet } from "../../ui/Sheet.jsx";
import { HowToPlay } from "../help/HowToPlay.jsx";
import { mayReview } from "../review/parts.js";
import { sizeName, sizeText } from "../rules/summary.js";
import { SettingsSheet } from "../SettingsSheet.jsx";
import { Players } from "./Players.jsx";
import { attempt } from "./useSession.js";

/** @import { ComponentChildren } from "preact" */
/** @import { BoardView, Session, View } from "../../session/types.js" */
/** @import { Question } from "../../ui/Sheet.jsx" */

/**
 * @typedef {object} Sheets Shows one sheet at a time.
 * @property {string | Question | null} shown A sheet's name, or a question to confirm.
 * @property {(sheet: Sheets["shown"]) => void} show
 * @property {() => void} close
 */

/** @returns {Sheets} */
export function useSheets() {
  const [shown, show] = useState(/** @type {Sheets["shown"]} */ (null));
  return { shown, show, close: () => show(null) };
}

/**
 * What resigning costs depends on the mode, on the role, and on whether a duel has its codes.
 * @param {View} view
 */
function resigningAs({ room: { settings, daily }, boards }) {
  if (daily) return "daily";
  if (boards.length > 1 && boards.some(({ may }) => may.includes("set_code"))) return "unset";
  if (settings.mode !== "classic") return settings.mode;
  return boards[0].role === "maker" ? "maker" : "breaker";
}

/**
 * The menu behind the settings button, and the sheets that it leads to.
 * @param {object} props
 * @param {Session} props.session
 * @param {View} props.view
 * @param {BoardView} [props.board] A race has none until it starts.
 * @param {Sheets} props.sheets
 * @param {string} props.title
 * @param {(seat: number) => void} [props.onFree]
 * @param {ComponentChildren} [props.children] More items, particular to the kind of session.
 */
export function Menu({ session, view, board, sheets, title, onFree, children }) {
  const { shown, show, close } = sheets;
  const { game, settings } = view.room;
  if (shown === "settings") return <SettingsSheet onClose={close} />;
  if (shown === "help") return <HowToPlay scoring={settings.rules.scoring} onClose={close} />;
  if (shown instanceof Object) return <Confirm {...shown} onClose={close} />;
  if (shown !== "menu") return null;

  const askToResign = () =>
    show({
      title: t("resign.title"),
      text: t(`resign.text.${resigningAs(view)}`),
      action: t("resign.action"),
      onConfirm: () => attempt(session, { type: "game:resign", game }),
    });

  return (
    <Sheet title={title} onClose={close}>
      <p class="field-hint menu-rules">
        {sizeName(settings.rules)} · {sizeText(settings.rules)}
      </p>
      <Players view={view} board={board} onFree={onFree} />
      <div class="menu">
        <Button icon="home" href="/">
          {t("menu.home")}
        </Button>
        <Button icon="settings" onClick={() => show("settings")}>
          {t("settings.title")}
        </Button>
        <Button icon="help" onClick={() => show("help")}>
          {t("help.title")}
        </Button>
        {board?.may.includes("resign") && (
          <Button icon="flag" onClick={askToResign}>
            {t("resign.action")}
          </Button>
        )}
        {mayReview(view) && (
          <Button icon="chart" onClick={() => show("review")}>
            {t("review.title")}
          </Button>
        )}
        {children}
      </div>
    </Sheet>
  );
}
