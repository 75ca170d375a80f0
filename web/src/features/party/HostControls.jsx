/** What only the host of a party can do. */

import { isLive } from "../../game/parties.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { fileName, resultLines } from "../crowd/lines.js";
import { CsvButton } from "../file/CsvButton.jsx";
import { ChangeSetup } from "../setup/ChangeSetup.jsx";
import { CoveredCode } from "../setup/CoveredCode.jsx";
import { attempt, NamedSheet, Opener, useGame } from "../table/index.js";
import { PlayerList } from "./PlayerList.jsx";
import { goTo } from "./useParty.js";

/** @typedef {{party: import("../../session/partyTypes.js").Party}} Props */

/** @param {Props} props Under the projector's scene. */
export function HostControls({ party }) {
  const { session, closeSheet } = useGame();
  const { phase, round, settings, may } = party;
  const mayStart = may.includes("party:start");
  const mayChoose = mayStart && isLive(party) && !settings.host_plays;

  /** @param {number[]} [code] */
  function start(code) {
    closeSheet();
    const countdown = isLive(party) || undefined;
    attempt(session, { type: "party:start", round: round + 1, code, countdown });
  }

  return (
    <>
      <PlayersButton />
      <LockButton party={party} />
      {may.includes("party:configure") && (
        <Opener icon="settings" label={t("prepare-change")} sheet="setup" />
      )}
      {phase === "over" && <DownloadButton party={party} />}
      <FinishButton party={party} />
      {mayChoose && <Opener icon="hide" label={t("party-setCode")} sheet="code" />}
      {mayStart && (
        <Button key={round} kind="primary" icon="play" onClick={() => start()}>
          {isLive(party) ? t("party-start", { round: round + 1 }) : t("club-party-open")}
        </Button>
      )}
      <EndButton party={party} />
      <AgainButton party={party} />
      <NamedSheet name="code" title={t("party-setCode")} possible={mayChoose}>
        <CoveredCode
          rules={settings.rules}
          action={t("party-start", { round: round + 1 })}
          onDone={start}
        />
      </NamedSheet>
    </>
  );
}

/** @param {Props} props They outlast a change of scene. */
export function HostSheets({ party }) {
  return (
    <>
      <NamedSheet name="players" title={t("party-players")}>
        <PlayerList party={party} />
        {party.phase !== "lobby" && <DownloadButton party={party} />}
      </NamedSheet>
      <NamedSheet
        name="setup"
        title={t("prepare-change")}
        possible={party.may.includes("party:configure")}
      >
        <ChangeSetup />
      </NamedSheet>
    </>
  );
}

export const PlayersButton = () => (
  <Opener icon="people" label={t("party-players")} sheet="players" />
);

/** @param {Props} props */
export function LockButton({ party: { phase, locked } }) {
  const { session } = useGame();
  if (phase === "over") return null;
  return (
    <Button
      icon={locked ? "unlock" : "lock"}
      onClick={() => attempt(session, { type: "party:lock", locked: !locked })}
    >
      {t(locked ? "party-unlock" : "party-lock")}
    </Button>
  );
}

/** @param {Props} props */
export function EndButton({ party }) {
  const { may, round, standings } = party;
  const { session } = useGame();
  if (!may.includes("party:end")) return null;
  const sort = isLive(party) ? "party" : "challenge";
  const ending = {
    title: t(`crowd-${sort}-end`),
    text: t(`crowd-${sort}-end-text`, { count: standings.players - standings.finished }),
    action: t(`crowd-${sort}-end`),
    onConfirm: () => attempt(session, { type: "party:end", round }),
  };
  return <Opener icon="flag" label={ending.action} sheet={ending} />;
}

/** @param {Props} props */
function FinishButton({ party: { may, round } }) {
  const { session } = useGame();
  if (!may.includes("party:finish")) return null;
  const finishing = {
    title: t("party-finish"),
    text: t("party-finish-text"),
    action: t("party-final"),
    onConfirm: () => attempt(session, { type: "party:finish", round }),
  };
  return <Opener icon="flag" label={finishing.title} sheet={finishing} />;
}

/** @param {Props} props */
export function AgainButton({ party: { may } }) {
  const { session } = useGame();
  if (!may.includes("party:again")) return null;

  async function again() {
    const answer = await attempt(session, { type: "party:again" });
    if (answer.ok && answer.party) goTo(answer.party);
  }

  return (
    <Button kind="primary" icon="again" onClick={again}>
      {t("party-again")}
    </Button>
  );
}

/** @param {Props} props */
export function DownloadButton({ party }) {
  const { session } = useGame();
  const rounds = isLive(party) ? party.round : party.settings.rounds;

  async function lines() {
    const answer = await attempt(session, { type: "party:players" });
    return answer.ok ? resultLines(answer.players ?? [], rounds) : null;
  }

  return <CsvButton name={fileName(party.title, Date.now())} lines={lines} />;
}
