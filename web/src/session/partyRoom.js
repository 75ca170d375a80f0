import { soloSettings } from "../game/modes.js";
import { isLive } from "../game/parties.js";

/** @import { Room } from "../game/types.js" */
/** @import { Party } from "./partyTypes.js" */

/**
 * A party as a room with one board, the viewer's own, so that the usual table can show it.
 * @param {Party} party
 * @param {number} seen In homework, the last round whose result the player has gone on from.
 * @returns {Room}
 */
export function roomOf(party, seen) {
  const { id, version, phase, settings, left_ms, you } = party;
  // Homework's next board is there at once, and waits until the last has been looked at.
  const last = you?.last && you.last.round > seen ? you.last : null;
  const { round, code } = last ?? party;
  const { ending = null, rows = [] } = last ?? you?.board ?? {};
  const step = !ending ? "guessing" : ending === "solved" ? "solved" : "failed";
  const kind = isLive(party) ? "party" : "challenge";
  const open = phase === "playing";
  const clock = open && left_ms !== null ? { left_ms, running: true } : undefined;
  const [name, named, score] = [you?.name ?? "", you?.named ?? false, you?.points ?? 0];
  return {
    id,
    version,
    game: round,
    party: kind,
    member: you?.number,
    challengeOpen: kind === "challenge" && open,
    // A player is shown the code when the game is over for them.
    phase: code ? "over" : "playing",
    host: null,
    winner: null,
    may: last ? [] : party.may,
    joinable: false,
    settings: /** @type {Room["settings"]} */ ({
      ...soloSettings(settings.rules),
      ...settings,
    }),
    seats: [{ name, named, score, ready: false, since: 1 }],
    boards: [
      {
        maker: null,
        breaker: 0,
        phase: step,
        ending,
        shield: code ? "open" : "closed",
        peeked: false,
        code_set: true,
        code,
        rows,
        rank: null,
        clock,
      },
    ],
  };
}
