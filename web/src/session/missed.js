/** Finds out how games ended while this device was away. */

import { deviceToken } from "../device/identity.js";
import { openSeatIn, setOpenSeat, unfiled } from "../device/unfiled.js";
import { ask } from "./connection.js";
import { giveUpOn, noteRoom } from "./keeping.js";
import { briefly } from "./socket.js";

/** @import { OpenSeat } from "../device/unfiled.js" */
/** @import { Answer } from "./types.js" */

export function lookForEndings() {
  return briefly(deviceToken(), async (socket) => {
    for (const open of unfiled.get().open) {
      const { id, party } = open;
      const answer = await (party
        ? ask(socket, "party:look", { party: id })
        : ask(socket, "room:look", { room: id }));
      // A tab that is in the room knows better.
      if (JSON.stringify(openSeatIn(id)) === JSON.stringify(open)) settle(open, answer);
    }
  });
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
  const played = room.game === open.game && (open.last || lost === "claimed") && lost !== "freed";
  if (room.phase === "over" && (seat !== null || played)) noteRoom(room, seat ?? open.seat);
  else if (room.game > open.game && seat !== null) {
    giveUpOn(open, room);
    setOpenSeat(open.id, { ...open, game: room.game, last: undefined });
  } else if (seat === null && !played) giveUpOn(open, room);
}

/**
 * A look shows nobody's board, but no row can have been added from here.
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
