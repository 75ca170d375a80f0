import { io } from "socket.io-client";
import { ask } from "./connection.js";
import { isProxyInTheWay, TRANSPORTS } from "./transports.js";

/** @import * as Wire from "../game/protocol.js" */
/** @import { Ack, Commands, Settings } from "../game/types.js" */
/** @typedef {Ack<Wire.InRoom>} Entered */
/** @typedef {Wire.CreateRoom & {settings: Settings}} RoomRequest */

const PROXY_IN_THE_WAY = { code: "unavailable", reason: "proxy_in_the_way" };

/**
 * A socket of its own to the server that served the page, not yet connected.
 * @param {string} token
 */
export function newSocket(token) {
  const socket = io({
    auth: { token, patches: true },
    autoConnect: false,
    forceNew: true,
    transports: TRANSPORTS,
    tryAllTransports: true,
    reconnectionDelay: 400,
    reconnectionDelayMax: 4000,
    timeout: 8000,
  });
  // Later listeners then take it as they would the server's own refusal.
  return socket.on("connect_error", (/** @type {Error & {data?: object}} */ error) => {
    if (isProxyInTheWay()) error.data ??= PROXY_IN_THE_WAY;
  });
}

/**
 * Has one exchange with the server, on a connection that lasts no longer.
 * @param {string} token
 * @param {(socket: ReturnType<typeof newSocket>) => Promise<unknown>} exchange
 */
export async function briefly(token, exchange) {
  const socket = newSocket(token);
  const refused = new Promise((resolve) => {
    socket.on("connect_error", (/** @type {Error & {data?: any}} */ { data }) => {
      if (data?.code) resolve({ ok: false, error: data });
    });
  });
  const answer = await Promise.race([exchange(socket.connect()), refused]);
  socket.disconnect();
  return /** @type {Entered} */ (answer);
}

/**
 * Asks exactly once: unlike every other command, a repeat would make a second room.
 * @param {string} token
 * @param {RoomRequest} request
 */
export function createRoom(token, request) {
  return briefly(token, async (socket) => {
    const answer = await ask(socket, "room:create", request);
    // A race against the computer has nobody to wait for. Should this fail, its host can start it.
    if (answer.ok && answer.room?.may.includes("game:start")) {
      await ask(socket, "game:start", { game: answer.room.game });
    }
    return answer;
  });
}

/**
 * Makes a party or a challenge. As with a room, it asks exactly once.
 * @template {"party:create" | "challenge:create"} Name
 * @param {string} token
 * @param {Name} command
 * @param {Commands[Name]["argument"]} request
 */
export async function createParty(token, command, request) {
  const answer = await briefly(token, (socket) => ask(socket, command, request));
  return /** @type {Ack<Wire.InParty>} */ (answer);
}
