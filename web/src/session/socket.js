import { io } from "socket.io-client";
import { ask } from "./connection.js";

/** @import { Ack, Room, Settings } from "../game/types.js" */
/** @typedef {Ack<{room: Room}>} Created */

/**
 * A socket of its own to the server that served the page, not yet connected.
 * @param {string} token
 */
export function newSocket(token) {
  return io({
    auth: { token },
    autoConnect: false,
    forceNew: true,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: 4000,
    timeout: 8000,
  });
}

/**
 * Asks exactly once: unlike every other command, a repeat would make a second room.
 * @param {string} token
 * @param {{name?: string, settings: Settings, listed?: boolean}} request
 * @returns {Promise<Created>}
 */
export async function createRoom(token, request) {
  const socket = newSocket(token);
  /** @type {Promise<Created>} */
  const refused = new Promise((resolve) => {
    socket.on("connect_error", (/** @type {Error & {data?: any}} */ { data }) => {
      if (data?.code) resolve({ ok: false, error: data });
    });
  });
  const answer = await Promise.race([ask(socket.connect(), "room:create", request), refused]);
  socket.disconnect();
  return /** @type {Created} */ (answer);
}
