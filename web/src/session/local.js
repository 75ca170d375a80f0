/** A session on this device. Its save is the only truth, so that every tab shows the same game. */

import { preferences } from "../device/preferences.js";
import { randomBelow, randomHex } from "../device/random.js";
import { rememberSetup, saves, setup } from "../device/saves.js";
import { noteEnded } from "../device/unfiled.js";
import { isUnderWay, openGame, play, playInGame, roomFor, startMatch } from "../game/match.js";
import { phaseOf } from "../game/moves.js";
import { replay } from "../game/replay.js";
import { entryOf } from "./entry.js";
import { feed } from "./feed.js";
import { buildView } from "./view.js";

/** @import { Readable } from "../device/storage.js" */
/** @import { LocalMode } from "../game/modes.js" */
/** @import { Match, MatchCommand, Save } from "../game/match.js" */
/** @import { Rules, Settings } from "../game/types.js" */
/** @import { Answer, Session, Snapshot } from "./types.js" */

/**
 * @typedef {object} LocalControls
 * @property {() => void} takeDevice The player whom the view's `handover` names has the device.
 * @property {(clues: Settings["clues"]) => void} chooseClues From now on, and for later matches.
 * @property {(rules: Rules) => void} restart Begins a new match, and remembers its rules.
 * @property {() => void} moveOn Begins the next game, if this one is over.
 * @property {() => boolean} isUnderWay Whether a restart would lose anything.
 *
 * @typedef {Session & LocalControls} LocalSession
 */

const newId = () => `local-${randomHex(8)}`;

/** @param {Match} match */
const momentOf = ({ id, game, board }) => `${id}/${game}/${board.rows.length}/${phaseOf(board)}`;

/** @param {Match} match */
export const keepInHistory = (match) => void noteEnded(entryOf(match));

/**
 * Resumes the saved match of this mode, or starts one.
 * @param {LocalMode} mode
 * @param {Readable<Save | null> & {set: (save: Save) => void}} [store] For a match that is kept apart.
 * @param {(match: Match) => void} [onEnded] Called once for each game, in the tab that ends it.
 * @returns {LocalSession}
 */
export function localSession(mode, store = saves[mode], onEnded = keepInHistory) {
  const { subscribe, publish } = feed(snapshot);
  /** When the device was last handed over. Never saved, so that a reload brings the cover back. */
  let takenAt = "";

  function newMatch() {
    const { rules, clues } = setup.get();
    return startMatch(newId(), { mode, rules, clues, first_maker: 0 }, randomBelow);
  }

  /** @param {Match} next */
  function keep(next) {
    // Whoever begins a game here has the device, and its code is still empty.
    if (phaseOf(next.board) === "setting" && next.save.log.length === 0) takenAt = momentOf(next);
    match = next;
    store.set(next.save);
    publish();
  }

  const found = store.get();
  let match = found ? replay(found) : newMatch();
  if (!found) keep(match);

  /** Whose eyes the screen is for, and who must take the device before play goes on. */
  function holder() {
    const { maker, breaker, rows } = match.board;
    const phase = phaseOf(match.board);
    const makersMove = phase === "setting" || phase === "clues";
    const codeJustSet = maker !== null && phase === "guessing" && rows.length === 0;
    const due = makersMove ? (maker ?? breaker) : breaker;
    const covered = (makersMove || codeJustSet) && takenAt !== momentOf(match);
    return covered ? { seat: breaker, handover: due } : { seat: due, handover: null };
  }

  /** @returns {Snapshot} */
  function snapshot() {
    const { seat, handover } = holder();
    const shared = match.scores.length > 1;
    const room = roomFor(match, seat, shared ? setup.get().names : [preferences.get().name]);
    const view = buildView(room, seat, { local: true, shared, handover });
    return { view, link: "live", problem: null };
  }

  /** A save that has gone, or become unreadable, leaves the game on screen to be played on. */
  function load() {
    const save = store.get();
    if (!save || save === match.save) return;
    match = replay(save);
    publish();
  }

  /**
   * @param {MatchCommand} command
   * @returns {Answer}
   */
  function decide(command) {
    const { id } = match;
    const { seat } = holder();
    // Another tab may have moved without this one having heard yet.
    load();
    if (match.id !== id && command.type === "game:next") return { ok: true };
    const next = match.id === id ? play(match, seat, command, randomBelow) : "other_game";
    if (typeof next === "string") return { ok: false, error: { reason: next, message: next } };
    if (next.board.ending && !match.board.ending) onEnded(next);
    if (next.game !== match.game) keep(openGame({ ...next.save.opening, id: newId() }));
    else if (next !== match) keep(next);
    return { ok: true };
  }

  const stops = [store.subscribe(load), setup.subscribe(publish), preferences.subscribe(publish)];

  return {
    subscribe,
    async send(command) {
      // Nobody else is watching.
      if (command.type === "row:draft") return { ok: true };
      // The match itself refuses what only a room can do.
      return decide(/** @type {MatchCommand} */ (command));
    },
    foresee(pegs) {
      const { game, board } = match;
      const row = board.rows.length;
      const next = playInGame(match, board.breaker, { type: "row:confirm", game, row, pegs });
      return typeof next === "string" ? undefined : next.board.rows[row];
    },
    close() {
      for (const stop of stops) stop();
    },
    takeDevice() {
      takenAt = momentOf(match);
      publish();
    },
    chooseClues(clues) {
      rememberSetup({ clues });
      decide({ type: "clues:choose", clues });
    },
    restart(rules) {
      rememberSetup({ rules });
      keep(newMatch());
    },
    moveOn: () => void decide({ type: "game:next", game: match.game }),
    isUnderWay: () => isUnderWay(match),
  };
}
