import { Invite } from "../../features/invitation/Invite.jsx";
import { seatName } from "../../features/players/names.js";
import { ReactionButtons } from "../../features/reactions/Reactions.jsx";
import { modeName, rulesText } from "../../features/rules/summary.js";
import { attempt, NextGameButton, Players, useGame } from "../../features/table/index.js";
import { whatIsNext } from "../../features/table/status.js";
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
  const { game, phase, results = [], seats, host } = view.room;
  const settings = view.room.upcoming ?? view.room.settings;
  const count = seats.filter(Boolean).length;
  const since = seats[view.seat ?? -1]?.since ?? 1;
  const waitingText = t(view.mode.waitingText(view), {
    name: seatName(view.room, host ?? 0),
    count,
  });
  const alone = count < 2;
  const company = !alone || !!view.presence?.spectators;
  const openMenu = () => openSheet("menu");
  useTitle(title);
  return (
    <Page
      title={t("waiting-title")}
      action={<Button kind="quiet" icon="menu" label={t("board-menu")} onClick={openMenu} />}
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
                label={t("configure-open")}
                onClick={() => openSheet("configure")}
              >
                {t("configure-short")}
              </Button>
            )}
          </div>
          <Players />
          {view.may.includes("code:set") && (
            <Button onClick={onSetCode}>{t("waiting-setCode")}</Button>
          )}
          <AddComputerButton />
          {company && <ReactionButtons />}
        </section>
        <section class="card" data-first={isHost(view) || undefined} aria-label={t("invite-title")}>
          <Invite />
          <RoomAlertOffer />
        </section>
        {results.some((result) => result.game >= since) && (
          <Panel title={t("results-title")}>
            <Results />
          </Panel>
        )}
        <div class="page-action">
          <p class="waiting-status" role="status">
            {alone && <Hopping />}
            {phase === "over" ? whatIsNext(view) : waitingText}
          </p>
          <NextGameButton />
          {view.may.includes("game:start") && (
            <Button
              kind="primary"
              icon="play"
              onClick={() => attempt(session, { type: "game:start", game })}
            >
              {t("waiting-race-start")}
            </Button>
          )}
        </div>
      </div>
    </Page>
  );
}
