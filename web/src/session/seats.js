/** A linked device has several tokens. The server knows which of them has a seat, so each is asked. */

import { allTokens, deviceToken, linkedToday } from "../device/identity.js";
import { ask, isTemporary } from "./connection.js";
import { briefly } from "./socket.js";

/** @import { Answer } from "./types.js" */

/** @typedef {{id: string, party?: boolean}} Place A room, or else a party or a challenge. */
/** @typedef {{token: string, answer: Answer & {role?: string | null}}} Look */

/**
 * Whether a failed look leaves it open that the token has a seat. `too_many_failed_joins` does not:
 * only those without one get it.
 * @param {Answer} answer
 */
export const isUnsettled = (answer) =>
  !answer.ok && isTemporary(answer.error) && answer.error.reason !== "too_many_failed_joins";

/**
 * The first look that shows a seat, else one that shows what became of it, else the main token's.
 * One that went unanswered might have shown a seat, so it is not passed over.
 * @param {Look[]} looks In the order of `allTokens`.
 * @param {(answer: Look["answer"] & {ok: true}) => unknown} seated
 */
const choose = (looks, seated) =>
  looks.find(({ answer }) => (answer.ok ? seated(answer) : isUnsettled(answer))) ??
  looks.find(({ answer }) => answer.ok && (answer.lost || answer.role)) ??
  looks.find(({ token }) => token === deviceToken()) ??
  looks[0];

/**
 * What has become of this device's seat in each place, and whose it is.
 * @param {Place[]} places
 * @param {typeof briefly} [connect]
 * @returns {Promise<Look[]>}
 */
export async function lookInto(places, connect = briefly) {
  const byToken = await Promise.all(
    allTokens().map(async (token) => {
      const answers = await connect(token, (socket) =>
        Promise.all(
          places.map(({ id, party }) =>
            party
              ? ask(socket, "party:look", { party: id })
              : ask(socket, "room:look", { room: id }),
          ),
        ),
      );
      // If the connection was refused, that is the answer to all.
      return places.map((_, at) => ({
        token,
        answer: Array.isArray(answers) ? answers[at] : answers,
      }));
    }),
  );
  return places.map((_, at) =>
    choose(
      byToken.map((looks) => looks[at]),
      ({ seat, role }) => typeof seat === "number" || role === "host" || role === "player",
    ),
  );
}

/**
 * Asking makes the room, so the other tokens are asked only while one may have begun today's code.
 * @param {string} name
 * @param {typeof briefly} [connect]
 */
export async function findDailyRoom(name, connect = briefly) {
  const looks = await Promise.all(
    (linkedToday() ? allTokens() : [deviceToken()]).map(async (token) => ({
      token,
      answer: await connect(token, (socket) => ask(socket, "room:daily", { name })),
    })),
  );
  const { answer } = choose(looks, ({ seat, room }) => {
    const board = room?.boards[0];
    return seat !== null && (board?.rows.length || board?.ending);
  });
  return /** @type {import("./socket.js").Entered} */ (answer);
}
