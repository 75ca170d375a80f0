import { Invite } from "../../features/invitation/Invite.jsx";
import { seatName } from "../../features/players/names.js";
import { ReactionButtons } from "../../features/reactions/Reactions.jsx";
import { modeName, rulesText } from "../../features/rules/summary.js";
import { attempt, Players, useGame } from "../../features/table/index.js";
import { isHost } from "../../session/view.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Hopping, Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { AddComputerButton } from "./AddComputer.jsx";
import { RoomAlertOffer } from "./alerts.jsx";
import { Results } from "./Results.jsx";

/** @param {{onSetCode: () => void, children: import("preact").ComponentChildren}} props */
export function WaitingRoom({ onSetCode, children }) {
  const { session, view, title, openSheet } = useGame();
  const { game, settings, results = [], seats, host } = view.room;
  const count = seats.filter(Boolean).length;
  const alone = count < 2;
  const company = !alone || !!view.presence?.spectators;
  const openMenu = () => openSheet("menu");
  useTitle(title);
  return (
    <Page
      title={t("waiting.title")}
      action={<Button kind="quiet" icon="menu" label={t("menu.title")} onClick={openMenu} />}
    >
      {children}
      <div class="page-cards waiting">
        <section class="card">
          <div class="waiting-settings">
            <div>
              <h2>{modeName(settings.mode)}</h2>
              <p class="field-hint">{rulesText(settings)}</p>
            </div>
            {view.may.includes("room:configure") && (
              <Button
                kind="quiet"
                label={t("configure.open")}
                onClick={() => openSheet("configure")}
              >
                {t("configure.short")}
              </Button>
            )}
          </div>
          <Players />
          {view.may.includes("code:set") && (
            <Button onClick={onSetCode}>{t("waiting.setCode")}</Button>
          )}
          <AddComputerButton />
          {company && <ReactionButtons />}
        </section>
        <section class="card" data-first={isHost(view) || undefined} aria-label={t("invite.title")}>
          <Invite />
          <RoomAlertOffer />
        </section>
        {results.length > 0 && (
          <Panel title={t("results.title")}>
            <Results />
          </Panel>
        )}
        <div class="page-action">
          <p class="waiting-status" role="status">
            {alone && <Hopping />}
            {t(view.mode.waitingText(view), { name: seatName(view.room, host ?? 0), count })}
          </p>
          {view.may.includes("game:start") && (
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
