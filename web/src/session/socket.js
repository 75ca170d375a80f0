import { io } from "socket.io-client";
import { findToken } from "../device/cookie.js";
import { ask } from "./connection.js";
import { isProxyInTheWay, TRANSPORTS } from "./transports.js";

/** @import * as Wire from "../game/protocol.js" */
/** @import { Ack, Commands, Settings } from "../game/types.js" */
/** @typedef {Ack<Wire.InRoom>} Entered */
/** @typedef {Wire.CreateRoom & {settings: Settings}} RoomRequest */

const PROXY_IN_THE_WAY = { code: "unavailable", reason: "proxy_in_the_way" };

/**
 * A socket of its own to the server that served the page, not yet connected.
 * @param {string} [token] By default, this device's.
 */
export function newSocket(token) {
  /** @param {(auth: object) => void} greet */
  async function auth(greet) {
    const { engine } = socket.io;
    const found = token ?? (await findToken());
    if (engine.readyState !== "open") return;
    // Socket.IO tries again after a lost connection.
    if (found) greet({ token: found, patches: true });
    else engine.close();
  }
  const socket = io({
    auth,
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
 * @param {string | undefined} token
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
 * One command, sent once, on a connection of its own.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Commands[Name]["argument"]} argument
 */
export async function askOnce(name, argument) {
  const answer = await briefly(undefined, (socket) => ask(socket, name, argument));
  return /** @type {Ack<Commands[Name]["answer"]>} */ (answer);
}

/**
 * Asks exactly once: unlike every other command, a repeat would make a second room.
 * @param {RoomRequest} request
 */
export function createRoom(request) {
  return briefly(undefined, async (socket) => {
    const answer = await ask(socket, "room:create", request);
    // A race against the computer has nobody to wait for. Should this fail, its host can start it.
    if (answer.ok && answer.room?.may.includes("game:start")) {
      await ask(socket, "game:start", { game: answer.room.game });
    }
    return answer;
  });
}
