import "./local.css";
import { useEffect, useState } from "preact/hooks";
import { rememberSetup, unreadableSave } from "../../device/saves.js";
import { storageWorks } from "../../device/storage.js";
import { localSession } from "../../session/local.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { GameScreen } from "../game/GameScreen.jsx";
import { Menu, useSheets } from "../game/Menu.jsx";
import { useSnapshot } from "../game/useSession.js";
import { sizeName } from "../rules/summary.js";
import { modeAt } from "./address.js";
import { Cover } from "./Cover.jsx";
import { PlayersSheet, RulesSheet } from "./SetupSheets.jsx";

/** @import { Rules } from "../../game/types.js" */

/**
 * The game on this device.
 * @param {{search: string}} props
 */
export function LocalScreen({ search }) {
  const [mode] = useState(() => modeAt(search));
  const [session] = useState(() => localSession(mode));
  const { view } = useSnapshot(session);
  const sheets = useSheets();
  const notice = useNotice();
  useEffect(() => {
    rememberSetup({ mode });
    return session.close;
  }, [session, mode]);
  if (!view) return null;

  const [board] = view.boards;
  const { rules } = view.room.settings;
  const title = t(`local.title.${mode}`);

  /** @param {Rules} chosen */
  function startAfresh(chosen) {
    const onConfirm = () => session.restart(chosen);
    if (session.isUnderWay()) {
      const [title, text] = [t(`local.restart.${mode}.title`), t(`local.restart.${mode}.text`)];
      return sheets.show({ title, text, action: t(`local.restart.${mode}`), onConfirm });
    }
    sheets.close();
    onConfirm();
  }

  const showRules = () => sheets.show("rules");
  const actions = (
    <>
      <Button icon="again" onClick={() => startAfresh(rules)}>
        {t(`local.restart.${mode}`)}
      </Button>
      <Button icon="grid" onClick={showRules}>
        {t("local.rules")}
      </Button>
      {view.shared && (
        <Button icon="people" onClick={() => sheets.show("players")}>
          {t("local.players")}
        </Button>
      )}
    </>
  );
  const rulesChip = (
    <button type="button" class="rules-chip" onClick={showRules}>
      <span class="visually-hidden">{t("local.rules")}</span> {sizeName(rules)}
      <Icon name="forward" />
    </button>
  );

  const common = { session, view, board, title, sheets };
  return (
    <>
      <GameScreen
        {...common}
        notice={notice}
        chip={!view.shared && rulesChip}
        panels={<Panel title={t("local.panel")}>{actions}</Panel>}
      />
      <Menu {...common}>{actions}</Menu>
      {sheets.shown === "rules" && (
        <RulesSheet
          rules={rules}
          action={t(`local.start.${mode}`)}
          onStart={startAfresh}
          onClose={sheets.close}
        />
      )}
      {sheets.shown === "players" && (
        <PlayersSheet session={session} view={view} onClose={sheets.close} />
      )}
      {view.handover !== null && (
        <Cover key={view.handover} session={session} view={view} seat={view.handover} />
      )}
    </>
  );
}

/** What the player must be told about saving, if anything. */
function useNotice() {
  const unreadable = useStored(unreadableSave);
  const [unsaved, setUnsaved] = useState(() => !storageWorks());
  if (unsaved) return <Notice text={t("local.noStorage")} onDismiss={() => setUnsaved(false)} />;
  if (!unreadable) return null;
  return (
    <Notice text={t(`local.setAside.${unreadable}`)} onDismiss={() => unreadableSave.set(null)} />
  );
}
