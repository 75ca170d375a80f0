/** Finds out how games ended while this device was away. */

import { openSeatIn, setOpenSeat, unfiled } from "../device/unfiled.js";
import { giveUpOn, noteRoom } from "./keeping.js";
import { lookInto } from "./seats.js";
import { isConcealed } from "./view.js";

/** @import { OpenSeat } from "../device/unfiled.js" */
/** @import { Answer } from "./types.js" */

export async function lookForEndings() {
  const seats = unfiled.get().open;
  for (const [index, { answer }] of (await lookInto(seats)).entries()) {
    const open = seats[index];
    // A tab that is in the room knows better.
    if (JSON.stringify(openSeatIn(open.id)) === JSON.stringify(open)) settle(open, answer);
  }
}

/**
 * @param {OpenSeat} open
 * @param {Answer} answer
 */
export function settle(open, answer) {
  if (!answer.ok) return void (answer.error.code === "not_found" && giveUpOn(open));
  if (answer.party) return settleRound(open, answer.party);
  const { room, seat = null, lost } = answer;
  if (!room || room.game < open.game) return;
  // A daily game whose seat has moved on can be had whole once its day is over.
  if (room.phase === "over" && room.boards.some(isConcealed)) return;
  const played = room.game === open.game && (open.last || lost === "claimed") && lost !== "freed";
  if (room.phase === "over" && (seat !== null || played)) noteRoom(room, seat ?? open.seat);
  else if (room.game > open.game && seat !== null) {
    giveUpOn(open, room);
    setOpenSeat(open.id, { ...open, game: room.game, last: undefined });
  } else if (seat === null && !played) giveUpOn(open, room);
}

/**
 * Ends a party's round with the rows last seen here, since `party:look` shows no board.
 * @param {OpenSeat} open
 * @param {import("./partyTypes.js").Party} party
 */
function settleRound(open, { round, code }) {
  const { last } = open;
  if (round === open.game && !code) return;
  const ending = last?.ending === "unseen" ? "out_of_time" : last?.ending;
  const shown = round === open.game && code && { code: code.join(""), clues: undefined };
  giveUpOn({ ...open, last: last && ending && { ...last, ...shown, ending } });
}
