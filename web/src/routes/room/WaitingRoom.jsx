import { WaysIn } from "../../features/invitation/Invite.jsx";
import { seatName } from "../../features/players/names.js";
import { ReactionButtons } from "../../features/reactions/Reactions.jsx";
import { modeName, rulesText } from "../../features/rules/summary.js";
import { NameField } from "../../features/settings/NameField.jsx";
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
import { hasCompany } from "./parts.jsx";
import { Results } from "./Results.jsx";

/**
 * @param {{ownsName: boolean, onSetCode: () => void, children: import("preact").ComponentChildren}} props
 *   A second tab's guest does not own the device's name.
 */
export function WaitingRoom({ ownsName, onSetCode, children }) {
  const { session, view, title, openSheet } = useGame();
  const { id, game, phase, results = [], seats, host, listed } = view.room;
  const count = seats.filter(Boolean).length;
  const own = seats[view.seat ?? -1];
  const waitingText = t(view.mode.waitingText(view), {
    name: seatName(view.room, host ?? 0),
    count,
  });
  const openMenu = () => openSheet("menu");
  useTitle(title);
  return (
    <Page
      title={t(isHost(view) ? "waiting-invite" : "waiting-title")}
      action={<Button kind="quiet" icon="menu" label={t("board-menu")} onClick={openMenu} />}
    >
      {children}
      <div class="page-cards waiting">
        <section class="card" data-last={!isHost(view) || undefined} aria-label={t("invite-title")}>
          <div class="invite">
            <WaysIn id={id} watch={!seats.includes(null)} primary={count < 2} />
          </div>
          {listed && <p class="field-hint">{t("listing-listed")}</p>}
          <RoomAlertOffer />
        </section>
        <section class="card">
          <Terms />
          {(hasCompany(view) || listed) && <Players />}
          {own && ownsName && !own.nickname && <NameField />}
          {hasCompany(view) && <ReactionButtons />}
          <div class="button-row waiting-meanwhile">
            {view.may.includes("code:set") && (
              <Button onClick={onSetCode}>{t("waiting-setCode")}</Button>
            )}
            <AddComputerButton />
          </div>
        </section>
        {results.some((result) => result.game >= (own?.since ?? 1)) && (
          <Panel title={t("results-title")}>
            <Results />
          </Panel>
        )}
        <div class="page-action">
          <p class="waiting-status" role="status">
            {count < 2 && <Hopping />}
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

/** The game that is waited for, with the host's way to change it. */
function Terms() {
  const { view, openSheet } = useGame();
  const { room, may } = view;
  const settings = room.upcoming ?? room.settings;
  return (
    <div class="waiting-settings">
      <div>
        <h2>{modeName(settings.mode)}</h2>
        <p class="field-hint">{rulesText(settings)}</p>
      </div>
      {may.includes("room:configure") && (
        <Button label={t("configure-title")} onClick={() => openSheet("configure")}>
          {t("configure-short")}
        </Button>
      )}
    </div>
  );
}
