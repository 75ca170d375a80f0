/** The host's list: who is stuck and why, and what the host can do about a name. It shows no peg. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { fittedName } from "../../game/names.js";
import { isLive, roundsKnown } from "../../game/parties.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/fields.jsx";
import { offerUndo } from "../../ui/Toasts.jsx";
import { PlayerBoard } from "../crowd/PlayerBoard.jsx";
import { DecidingTime, Name, Points } from "../crowd/Ranking.jsx";
import { boardOf, inPublic } from "../crowd/reports.js";
import { TeamMark } from "../crowd/teams.jsx";
import { memberName } from "../crowd/words.js";
import { attempt, useGame } from "../table/index.js";
import { useReports } from "./useReports.js";

/** @import { Party, Report } from "../../session/partyTypes.js" */
/** @typedef {Report & {board: ReturnType<typeof boardOf>}} Listed */

/** A longer list is cut, and can be searched. */
const MOST_LINES = 100;

/** @param {Listed} one Those who are still playing come first, by their slips. */
const need = ({ state, board }) => (state === "playing" ? 1 + (board?.slips ?? 0) : 0);

/** @param {{party: Party}} props */
export function PlayerList({ party }) {
  const { session } = useGame();
  const reports = useReports(party);
  // This screen may be the projector's, so each look at the real names is asked for.
  const [real, setReal] = useState(false);
  const [sought, seek] = useState("");
  const [opened, open] = useState(/** @type {Listed | null} */ (null));
  const [renamed, rename] = useState("");
  if (!reports) return <p class="muted">{t("page-loading")}</p>;

  /** @param {Report} one */
  const listed = (one) => ({
    ...(real ? one : inPublic(one)),
    board: boardOf(one, isLive(party) ? party.round : undefined),
  });
  const players = reports.players.map(listed).sort((one, other) => need(other) - need(one));
  const found = players.filter((one) =>
    memberName(one).toLowerCase().includes(sought.trim().toLowerCase()),
  );

  /** @param {string} player */
  const restore = (player) => attempt(session, { type: "party:restore", player });
  /** @param {string} player */
  async function remove(player) {
    const answer = await attempt(session, { type: "party:remove", player });
    if (answer.ok) offerUndo("list-removed-count", [player], (all) => all.forEach(restore));
  }

  return (
    <>
      {party.settings.names === "hidden" && (
        <Switch label={t("list-real")} hint={t("list-real-hint")} value={real} onChange={setReal} />
      )}
      {(players.length > MOST_LINES || sought) && (
        <input
          class="input"
          type="search"
          aria-label={t("list-search")}
          placeholder={t("list-search")}
          value={sought}
          onInput={(event) => seek(event.currentTarget.value)}
        />
      )}
      {players.length === 0 && (
        <p class="muted">{t(party.phase === "lobby" ? "party-empty" : "party-nobody")}</p>
      )}
      <ol class="player-list" aria-label={t("party-players")}>
        {found.slice(0, MOST_LINES).map((one) => (
          <li key={one.player}>
            {party.phase !== "lobby" && <span class="ranking-place">{one.rank}</span>}{" "}
            <div>
              <p>
                <TeamMark team={one.team} />
                <Name
                  name={memberName(one)}
                  onOpen={roundsKnown(party) > 0 ? () => open(one) : undefined}
                />{" "}
                {party.phase !== "lobby" && <Points count={one.points} />}
              </p>{" "}
              <Progress party={party} player={one}>
                <DecidingTime player={one} among={players} />
              </Progress>
            </div>
            <Button
              kind="quiet"
              icon="notes"
              label={t("list-rename-label", { name: memberName(one) })}
              onClick={() => rename(renamed === one.player ? "" : one.player)}
            />
            {!one.host && (
              <Button
                kind="quiet"
                icon="unseat"
                label={t("list-remove-label", { name: memberName(one) })}
                onClick={() => remove(one.player)}
              />
            )}
            {renamed === one.player && <Rename player={one} onDone={() => rename("")} />}
          </li>
        ))}
      </ol>
      {found.length > MOST_LINES && (
        <p class="field-hint">{t("list-cut", { count: MOST_LINES, players: found.length })}</p>
      )}
      {players.some(({ board }) => board?.slips) && (
        <p class="field-hint">{t("list-slips-hint")}</p>
      )}
      <Removed players={reports.removed.map(listed)} onRestore={restore} />
      {opened && (
        <PlayerBoard
          party={party}
          player={{ ...opened, round: opened.board?.round }}
          onClose={() => open(null)}
        />
      )}
    </>
  );
}

/** @param {{party: Party, player: Listed, children: import("preact").ComponentChildren}} props */
function Progress({ party, player: { state, board }, children }) {
  if (party.phase === "lobby" && state !== "left") return null;
  const { rounds } = party.settings;
  const count = board?.rows ?? 0;
  return (
    <p class="player-progress" data-state={state}>
      {board && !isLive(party) && rounds > 1 && (
        <span>{t("party-round", { round: board.round, rounds })}</span>
      )}{" "}
      <span class="player-state">{t(`list-state-${state}`, { count })}</span>{" "}
      {!!board?.slips && <b>{t("list-slips", { count: board.slips })}</b>} {children}
    </p>
  );
}

/** @param {{players: Listed[], onRestore: (player: string) => void}} props */
function Removed({ players, onRestore }) {
  if (players.length === 0) return null;
  return (
    <div>
      <h3 class="field-label">{t("list-removed")}</h3>
      <ul class="player-list">
        {players.map((one) => (
          <li key={one.player}>
            <Name name={memberName(one)} />
            <Button
              kind="quiet"
              icon="undo"
              label={t("list-restore-label", { name: memberName(one) })}
              onClick={() => onRestore(one.player)}
            >
              {t("list-restore")}
            </Button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** @param {{player: Listed, onDone: () => void}} props It opens under the player's line. */
function Rename({ player, onDone }) {
  const { session } = useGame();
  const [name, setName] = useState(player.named && !player.nickname ? player.name : "");
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    field.current?.focus();
    return () => opener?.focus();
  }, []);

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    if (!name.trim()) return;
    const answer = await attempt(session, { type: "party:rename", player: player.player, name });
    if (answer.ok) onDone();
  }

  return (
    <form class="player-rename" onSubmit={save}>
      <input
        ref={field}
        class="input"
        aria-label={t("csv-name")}
        autocomplete="off"
        value={name}
        onInput={(event) => setName(fittedName(event.currentTarget.value))}
      />
      <Button submit kind="primary" busy={!name.trim()}>
        {t("configure-action")}
      </Button>
      <p class="field-hint">{t(player.alias ? "list-rename-hidden" : "list-rename-hint")}</p>
    </form>
  );
}
