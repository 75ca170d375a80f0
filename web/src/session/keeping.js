/** Notes each game that this device has a part in, for the history. */

import { hintedGames } from "../device/hinted.js";
import { noteEnded, noteUnderWay, openSeatIn, setOpenSeat } from "../device/unfiled.js";
import { MODES } from "../game/modes.js";
import { entryOf, outcomeFor } from "./entry.js";

/** @import { OpenSeat } from "../device/unfiled.js" */
/** @import { Room } from "../game/types.js" */

/**
 * @param {Room} room
 * @param {number} seat
 * @param {boolean} [local] It is played on this device, so no seat needs looking in on later.
 */
export function noteRoom(room, seat, local) {
  const { id, game, phase, seats, party } = room;
  const before = openSeatIn(id);
  const sameGame = before?.game === game;
  if (before && !sameGame) giveUpOn(before, room);
  // Someone who sat down at a finished game had no part in it.
  const tookPart = (sameGame && before.last) || (seats[seat]?.since ?? game) <= game;
  const entry = tookPart ? entryOf(room, seat, { local, hinted: hintedGames.get() }) : undefined;
  if (entry && phase === "over") noteEnded(entry);
  else if (entry) noteUnderWay(entry);
  if (local) return;
  const open = { id, seat, game, party: Boolean(party) };
  if (phase !== "over") setOpenSeat(id, { ...open, last: entry });
  else setOpenSeat(id, seats[seat]?.ready ? { ...open, game: game + 1 } : undefined);
}

/**
 * Keeps as much as was seen of a game that its room no longer shows.
 * @param {OpenSeat} open
 * @param {Pick<Room, "results">} [room]
 */
export function giveUpOn({ id, seat, game, last }, { results = [] } = {}) {
  const result = results.find((one) => one.game === game);
  const decided = result && MODES[result.mode]?.hasWinner;
  if (last && (result || last.guesses.length > 0)) {
    noteEnded({ ...last, ...(decided && { outcome: outcomeFor(seat, result.seat) }) });
  }
  setOpenSeat(id);
}
