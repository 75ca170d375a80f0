import { ask } from "./connection.js";

/**
 * Looks at a room without entering it. If its private link is refused, it looks without,
 * and gives that refusal as `problem`.
 * @param {import("./connection.js").Socket} socket
 * @param {string} room
 * @param {string} [transfer]
 * @returns {Promise<import("../game/types.js").Ack<import("./types.js").Door>>}
 */
export async function lookIn(socket, room, transfer) {
  const answer = await ask(socket, "room:look", { room, transfer });
  if (answer.ok || !transfer || !["forbidden", "invalid"].includes(answer.error.code ?? "")) {
    return answer;
  }
  const plain = await lookIn(socket, room);
  const reason = answer.error.code === "invalid" ? "offer_gone" : answer.error.reason;
  return plain.ok ? { ...plain, problem: { ...answer.error, reason } } : plain;
}
