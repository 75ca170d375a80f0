import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Players } from "../game/Players.jsx";
import { Hopping, Page } from "../Page.jsx";
import { sizeName, sizeText } from "../rules/summary.js";
import { Invite } from "./Invite.jsx";

/**
 * @param {object} props
 * @param {import("../../session/types.js").View} props.view
 * @param {import("../../session/types.js").BoardView} props.board
 * @param {string} props.title
 * @param {import("preact").ComponentChildren} props.notice
 * @param {() => void} props.onMenu
 * @param {() => void} props.onSetCode
 */
export function WaitingRoom({ view, board, title, notice, onMenu, onSetCode }) {
  const { rules } = view.room.settings;
  useTitle(title);
  return (
    <Page
      title={t("waiting.title")}
      action={<Button kind="quiet" icon="settings" label={t("menu.title")} onClick={onMenu} />}
    >
      {notice}
      <div class="waiting">
        <section class="card" aria-label={t("invite.title")}>
          <Invite room={view.room} />
        </section>
        <section class="card">
          <p class="waiting-status" role="status">
            <Hopping />{" "}
            {t(board.role === "maker" && board.code_set ? "waiting.codeSet" : "waiting.status")}
          </p>
          {board.may.includes("set_code") && (
            <Button onClick={onSetCode}>{t("waiting.setCode")}</Button>
          )}
          <Players view={view} board={board} />
          <p class="field-hint">
            {sizeName(rules)} · {sizeText(rules)}
          </p>
        </section>
      </div>
    </Page>
  );
}
