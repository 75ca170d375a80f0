import { useEffect, useState } from "preact/hooks";
import { outcomeText } from "../../features/replay/words.js";
import * as Table from "../../features/table/index.js";
import { statusOf } from "../../features/table/status.js";
import { replayPath } from "../../game/replayLink.js";
import { trialSession } from "../../session/trial.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";

/** @import { LinkedGame } from "../../game/replayLink.js" */

/**
 * A replay's code, on the ordinary table.
 * @param {{game: LinkedGame}} props
 */
export function Trial({ game }) {
  const [session] = useState(() => trialSession(game.rules, game.code));
  const { view } = Table.useSnapshot(session);
  useEffect(() => session.close, [session]);
  if (!view) return null;
  return (
    <Table.GameProvider session={session} view={view} title={t("trial-title")}>
      <TrialTable game={game} onStartOver={session.startOver} />
    </Table.GameProvider>
  );
}

/** @param {{game: LinkedGame, onStartOver: () => void}} props */
function TrialTable({ game, onStartOver }) {
  const { view, title, wide, openSheet, closeSheet } = Table.useGame();
  const [board] = view.boards;
  const path = replayPath(game);
  const status = board.ending && {
    title: statusOf(view, board).title,
    detail: t("trial-compare", { outcome: outcomeText(game) }),
  };

  function startOver() {
    const action = t("trial-again");
    if (board.rows.length > 0 && !board.ending) {
      return openSheet({
        title: action,
        text: t("trial-again-text"),
        action,
        onConfirm: onStartOver,
      });
    }
    closeSheet();
    onStartOver();
  }

  const actions = (
    <>
      {!(wide && board.ending) && (
        <Button icon="back" href={path}>
          {t("trial-back")}
        </Button>
      )}
      <Button icon="again" onClick={startOver}>
        {t("trial-again")}
      </Button>
    </>
  );
  const onward = (
    <>
      <Table.Aftermath />
      <Button kind="primary" href={path}>
        {t("trial-back")}
      </Button>
    </>
  );
  const chip = (
    <Button icon="back" label={t("trial-back")} href={path}>
      {t("trial-replay")}
    </Button>
  );

  return (
    <>
      <Table.Root status={status ?? undefined}>
        <Table.Lead>
          <Table.Status>{board.ending ? wide && onward : !wide && chip}</Table.Status>
          <Table.HelpOffer />
          <Table.HintPanel />
          <Table.SidePanel title={title}>
            <p class="field-hint">{t("trial-about")}</p>
            {actions}
          </Table.SidePanel>
        </Table.Lead>
        <Table.Stage />
        <Table.Trail onward={onward}>
          <Table.ReviewPanel />
          <Table.RulesPanel />
        </Table.Trail>
      </Table.Root>
      <Table.Menu>{actions}</Table.Menu>
    </>
  );
}
