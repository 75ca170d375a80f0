/** What only the host of a party or a challenge can do. */

import { useEffect, useRef, useState } from "preact/hooks";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { download } from "../../ui/download.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";
import { attempt, NamedSheet, Opener, useGame } from "../table/index.js";
import { CoveredCode } from "./CoveredCode.jsx";
import { Ranking } from "./results.jsx";
import { memberName } from "./words.js";

/** @import { Party, Report } from "../../session/partyTypes.js" */

/** The list of all players is long, so it is fetched no more often than this. */
const REFRESH_MS = 1000;

/** @param {{party: Party}} props */
export function HostControls({ party }) {
  const { session, closeSheet } = useGame();
  const { phase, round, locked, settings, standings } = party;
  const waiting = phase === "lobby" || phase === "between";

  /** @param {number[]} [code] */
  function start(code) {
    closeSheet();
    attempt(session, { type: "party:start", round: round + 1, code });
  }

  async function again() {
    const answer = await attempt(session, { type: "party:again" });
    if (answer.ok && answer.party) navigate(roomPath(answer.party), { replace: true });
  }

  const ending = {
    title: t("party-end-title"),
    text: t("party-end-text", { count: standings.players - standings.finished }),
    action: t("party-end"),
    onConfirm: () => attempt(session, { type: "party:end", round }),
  };

  return (
    <div class="host-controls">
      <Opener icon="people" label={t("party-players")} sheet="players" />
      {phase !== "over" && (
        <Button
          icon={locked ? "unlock" : "lock"}
          onClick={() => attempt(session, { type: "party:lock", locked: !locked })}
        >
          {t(locked ? "party-unlock" : "party-lock")}
        </Button>
      )}
      {phase !== "lobby" && phase !== "playing" && <DownloadButton party={party} />}
      {waiting && <Opener icon="hide" label={t("party-setCode")} sheet="code" />}
      {waiting && (
        <Button key={round} kind="primary" icon="play" onClick={() => start()}>
          {t("party-start", { round: round + 1 })}
        </Button>
      )}
      {phase === "playing" && <Opener icon="flag" label={ending.action} sheet={ending} />}
      {phase === "over" && (
        <Button kind="primary" icon="again" onClick={again}>
          {t("party-again")}
        </Button>
      )}
      <NamedSheet name="code" title={t("party-setCode")} possible={waiting}>
        <CoveredCode rules={settings.rules} onDone={start} />
      </NamedSheet>
      <NamedSheet name="players" title={t("party-players")}>
        <Everyone party={party} />
      </NamedSheet>
    </div>
  );
}

/** @param {{party: Party}} props */
export function DownloadButton({ party: { id, round } }) {
  const { session } = useGame();

  async function save() {
    const [answer, csv] = await Promise.all([
      attempt(session, { type: "party:players" }),
      import("./csv.js").catch(() => null),
    ]);
    if (!answer.ok) return;
    // A browser may not ask twice for code that failed to load.
    if (!csv) return toast(t("party-download-failed"));
    download(
      `pegbreak-${id}.csv`,
      "text/csv",
      csv.resultsCsv(answer.players ?? [], round, navigator.language),
    );
  }

  return (
    <Button icon="download" onClick={save}>
      {t("party-download")}
    </Button>
  );
}

/**
 * Every player, best first, each with a way to remove them.
 * @param {{party: Party}} props
 */
export function Everyone({ party: { standings, round } }) {
  const { session, sheet, openSheet } = useGame();
  const [players, setPlayers] = useState(/** @type {Report[] | null} */ (null));
  const askedAt = useRef(-Infinity);
  useEffect(() => {
    async function refresh() {
      askedAt.current = performance.now();
      const answer = await session.send({ type: "party:players" });
      if (answer.ok) setPlayers(answer.players ?? []);
    }
    const timer = setTimeout(
      refresh,
      Math.max(0, askedAt.current + REFRESH_MS - performance.now()),
    );
    return () => clearTimeout(timer);
  }, [standings.players, standings.finished]);

  /** @param {import("../../session/partyTypes.js").Ranked} one */
  function removal(one) {
    const name = memberName(one);
    const onConfirm = () =>
      attempt(session, { type: "party:remove", player: one.player }).then(() => openSheet(sheet));
    const question = {
      title: t("party-remove-title", { name }),
      text: t("party-remove-text"),
      action: t("party-remove"),
      onConfirm,
    };
    return (
      <Button
        kind="quiet"
        icon="unseat"
        label={t("party-remove-label", { name })}
        onClick={() => openSheet(question)}
      />
    );
  }

  const nobody = round === 0 ? "party-empty" : "party-nobody";
  if (!players?.length) return <p class="muted">{t(players ? nobody : "page-loading")}</p>;
  const rowsOf = (/** @type {Report} */ { rounds }) =>
    rounds[round - 1]?.ending === "solved" ? rounds[round - 1]?.rows : null;
  return (
    <Ranking players={players.map((one) => ({ ...one, rows: rowsOf(one) }))}>{removal}</Ranking>
  );
}
