import { MODES } from "../../game/modes.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Panel } from "../../ui/Panel.jsx";
import { Avatar, Players } from "../game/Players.jsx";
import { seatName } from "../game/status.js";
import { attempt } from "../game/useSession.js";
import { Hopping, Page } from "../Page.jsx";
import { modeName, rulesText } from "../rules/summary.js";
import { AddComputerButton } from "./AddComputer.jsx";
import { Invite } from "./Invite.jsx";
import { Results } from "./Results.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { BoardView, Session, View } from "../../session/types.js" */

/**
 * @param {object} props
 * @param {Session} props.session
 * @param {View} props.view
 * @param {BoardView} [props.board] A race has none until it starts.
 * @param {string} props.title
 * @param {import("../game/Menu.jsx").Sheets} props.sheets
 * @param {ComponentChildren} props.notice
 * @param {ComponentChildren} props.reactions
 * @param {(seat: number) => void} props.onFree
 * @param {() => void} props.onSetCode
 */
export function WaitingRoom(props) {
  const { session, view, board, title, sheets, notice, reactions, onFree, onSetCode } = props;
  const { game, settings, results = [], seats } = view.room;
  const alone = seats.filter(Boolean).length < 2;
  const hosting = view.seat !== null && view.seat === view.room.host;
  const company = !alone || !!view.presence?.spectators;
  const openMenu = () => sheets.show("menu");
  useTitle(title);
  return (
    <Page
      title={t("waiting.title")}
      action={<Button kind="quiet" icon="settings" label={t("menu.title")} onClick={openMenu} />}
    >
      {notice}
      <div class="waiting">
        <section class="card">
          <div class="waiting-settings">
            <div>
              <h2>{modeName(settings.mode)}</h2>
              <p class="field-hint">{rulesText(settings)}</p>
            </div>
            {view.mayConfigure && (
              <Button
                kind="quiet"
                label={t("configure.open")}
                onClick={() => sheets.show("configure")}
              >
                {t("configure.short")}
              </Button>
            )}
          </div>
          <Players view={view} board={board} onFree={onFree} />
          {board?.may.includes("set_code") && (
            <Button onClick={onSetCode}>{t("waiting.setCode")}</Button>
          )}
          <AddComputerButton view={view} sheets={sheets} />
          {company && reactions}
        </section>
        <section class="card" data-first={hosting || undefined} aria-label={t("invite.title")}>
          <Invite session={session} view={view} />
        </section>
        {results.length > 0 && (
          <Panel title={t("results.title")}>
            <Results room={view.room} />
          </Panel>
        )}
        <div class="page-action">
          <p class="waiting-status" role="status">
            {alone ? (
              <Hopping />
            ) : (
              <span class="waiting-players">
                {seats.map(
                  (player, seat) => player && <Avatar key={seat} view={view} seat={seat} />,
                )}
              </span>
            )}
            {awaited(view)}
          </p>
          {view.mayStart && (
            <Button
              kind="primary"
              icon="play"
              onClick={() => attempt(session, { type: "game:start", game })}
            >
              {t("waiting.race.start")}
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}

/** @param {View} view */
function awaited({ room, boards, mayStart }) {
  if (!MODES[room.settings.mode].hostStarts) {
    const codeSet = boards.some(({ role, code_set }) => role === "maker" && code_set);
    return t(codeSet ? "waiting.codeSet" : "waiting.status");
  }
  if (room.host === null || room.seats.filter(Boolean).length < 2) return t("waiting.race.alone");
  if (mayStart) return t("waiting.race.host");
  return t("waiting.race.guest", { name: seatName(room, room.host) });
}
