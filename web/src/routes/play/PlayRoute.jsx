import "./play.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { otherGames, rememberSetup, unreadableSave } from "../../device/saves.js";
import { savedSearch } from "../../device/search.js";
import { storageWorks } from "../../device/storage.js";
import { sizeName } from "../../features/rules/summary.js";
import * as Table from "../../features/table/index.js";
import { NewRules } from "../../features/table/lazyParts.js";
import { localSession } from "../../session/local.js";
import { modeAt } from "../../session/localAddress.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { lazyPart } from "../../ui/lazy.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Cover } from "./Cover.jsx";
import { useSoloRoom } from "./useSoloRoom.js";

/** @import { LocalMode } from "../../game/modes.js" */
/** @import { Rules, Settings } from "../../game/types.js" */

const NamesAndClues = lazyPart(async () => (await import("./NamesAndClues.jsx")).NamesAndClues);
const OtherGame = lazyPart(async () => (await import("./OtherGame.jsx")).OtherGame);
const SearchNotice = lazyPart(
  async () => (await import("../../features/pairing/SearchNotice.jsx")).SearchNotice,
);

/**
 * The game on this device.
 * @param {{address: URL}} props
 */
export function PlayRoute({ address }) {
  const mode = useMemo(() => modeAt(address.search), [address.search]);
  return <Match key={mode} mode={mode} />;
}

/** @param {{mode: LocalMode}} props */
function Match({ mode }) {
  const [session] = useState(() => localSession(mode));
  const { view } = Table.useSnapshot(session);
  useEffect(() => {
    rememberSetup({ mode });
    return session.close;
  }, [session, mode]);
  if (!view) return null;
  const title = t(view.shared ? "local-title-shared" : "mode-solo");
  return (
    <Table.GameProvider session={session} view={view} title={title}>
      <LocalGame session={session} mode={mode} />
      {view.handover !== null && (
        <Cover key={view.handover} session={session} seat={view.handover} />
      )}
    </Table.GameProvider>
  );
}

/** @param {{session: import("../../session/local.js").LocalSession, mode: LocalMode}} props */
function LocalGame({ session, mode }) {
  const { view, wide, openSheet, closeSheet } = Table.useGame();
  const { rules } = view.room.settings;
  const notice = useNotice(mode);
  const searching = useStored(savedSearch);
  const soloRoom = useSoloRoom();

  /**
   * @param {Rules} chosen
   * @param {Settings["clock"]} clock
   */
  function playOnline(chosen, clock) {
    const onConfirm = () => soloRoom.enter({ rules: chosen, clock });
    if (!session.isUnderWay()) return onConfirm();
    const [title, text] = [t("local-online-title"), t("local-online-text")];
    openSheet({ title, text, action: t("local-restart-solo"), harmless: true, onConfirm });
  }

  /**
   * @param {Rules} chosen
   * @param {Settings["clock"]} [clock]
   */
  function startAfresh(chosen, clock) {
    if (clock) return playOnline(chosen, clock);
    const onConfirm = () => session.restart(chosen);
    if (session.isUnderWay()) {
      const [title, text] = [t(`local-restart-${mode}-title`), t(`local-restart-${mode}-text`)];
      return openSheet({ title, text, action: t(`local-restart-${mode}`), onConfirm });
    }
    closeSheet();
    onConfirm();
  }

  const actions = (
    <>
      {(view.shared || view.room.phase !== "over") && (
        <Button icon="again" onClick={() => startAfresh(rules)}>
          {t(`local-restart-${mode}`)}
        </Button>
      )}
      <Table.Opener icon="grid" label={t("local-rules")} sheet="rules" />
      {view.shared ? (
        <Table.Opener icon="people" label={t("local-players")} sheet="players" />
      ) : (
        <Button icon="invite" busy={soloRoom.asking} onClick={() => playOnline(rules, null)}>
          {t("invite-watchers")}
        </Button>
      )}
    </>
  );
  const rulesChip = (
    <button type="button" class="rules-chip" onClick={() => openSheet("rules")}>
      <span class="visually-hidden">{t("local-rules")}</span> {sizeName(rules)}
      <Icon name="forward" />
    </button>
  );

  return (
    <>
      <Table.Root>
        <Table.Lead>
          <Table.Status>
            {wide ? <Table.Aftermath /> : view.shared ? <Table.ScoreChip /> : rulesChip}
          </Table.Status>
          {searching ? <SearchNotice /> : notice || <Table.HelpOffer />}
          <Table.HintPanel />
          <Table.PlayersPanel />
        </Table.Lead>
        <Table.Stage />
        <Table.Trail>
          <Table.ReviewPanel />
          <Table.RulesPanel />
          <Table.SidePanel title={t("friend-here")}>{actions}</Table.SidePanel>
        </Table.Trail>
      </Table.Root>
      <Table.Menu>{actions}</Table.Menu>
      <Table.NamedSheet name="rules" title={t("local-rules")}>
        <NewRules
          rules={rules}
          action={t(`local-restart-${mode}`)}
          offersClock={!view.shared}
          onStart={startAfresh}
        />
      </Table.NamedSheet>
      <Table.NamedSheet name="players" title={t("local-players")}>
        <NamesAndClues session={session} />
      </Table.NamedSheet>
    </>
  );
}

/** @param {LocalMode} mode What the player must be told about saved games, if anything. */
function useNotice(mode) {
  const other = useStored(otherGames).find((game) => game.mode === mode);
  const unreadable = useStored(unreadableSave);
  const [unsaved, setUnsaved] = useState(() => !storageWorks());
  if (unsaved) return <Notice text={t("local-noStorage")} onDismiss={() => setUnsaved(false)} />;
  if (!unreadable) return other && <OtherGame {...other} />;
  return (
    <Notice text={t(`local-setAside-${unreadable}`)} onDismiss={() => unreadableSave.set(null)} />
  );
}
