import { io } from "socket.io-client";
import { findToken } from "../device/cookie.js";
import { erasing } from "../device/erasing.js";
import { releasedTokens, token } from "../device/identity.js";
import { labelOf } from "../device/label.js";
import { refusedName } from "../device/refusedName.js";
import { ask } from "./connection.js";
import { isProxyInTheWay, TRANSPORTS } from "./transports.js";

/** @import * as Wire from "../game/protocol.js" */
/** @import { Ack, Commands, Refusal, Settings } from "../game/types.js" */
/** @typedef {Ack<Wire.InRoom>} Entered */
/** @typedef {Wire.CreateRoom & {settings: Settings}} RoomRequest */

const PROXY_IN_THE_WAY = { code: "unavailable", reason: "proxy_in_the_way" };

/** @type {Promise<boolean> | undefined} */
let uniting;

/** This device's token, once it has all of its seats. It is empty while that needs the server. */
async function ownToken() {
  if (releasedTokens.get()) {
    uniting ??= import("./releasedTokens.js")
      .then(({ uniteTokens }) => uniteTokens(newSocket))
      .catch(() => false)
      .finally(() => (uniting = undefined));
    if (!(await uniting)) return "";
  }
  return findToken();
}

/**
 * A socket of its own to the server that served the page, not yet connected.
 * @param {string} [other] A token to use in place of this device's.
 */
export function newSocket(other) {
  let given = "";
  /** @param {(auth: object) => void} greet */
  async function auth(greet) {
    const { engine } = socket.io;
    given = other ?? (await ownToken());
    if (engine.readyState !== "open") return;
    const isOwn = !other || other === releasedTokens.get()?.own;
    // Socket.IO tries again after a lost connection.
    if (given) greet({ token: given, patches: true, label: isOwn ? labelOf(navigator) : "" });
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
  socket.on("player:removed", () => {
    if (!other && given === token.get() && !erasing.get()) erasing.set("removed");
  });
  socket.on("name:refused", refusedName.set);
  // Later listeners then take it as they would the server's own refusal.
  return socket.on("connect_error", (/** @type {Error & {data?: object}} */ error) => {
    if (isProxyInTheWay()) error.data ??= PROXY_IN_THE_WAY;
  });
}

/**
 * Has one exchange with the server, on a connection that lasts no longer.
 * @template Result
 * @param {(socket: ReturnType<typeof newSocket>) => Promise<Ack<Result>>} exchange
 * @param {string} [other]
 */
async function briefly(exchange, other) {
  const socket = newSocket(other);
  /** @type {Promise<Ack<Result>>} */
  const refused = new Promise((resolve) => {
    socket.on("connect_error", (/** @type {Error & {data?: Refusal}} */ { data }) => {
      if (data?.code) resolve({ ok: false, error: data });
    });
  });
  const answer = await Promise.race([exchange(socket.connect()), refused]);
  socket.disconnect();
  return answer;
}

/**
 * One command, sent once, on a connection of its own.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Commands[Name]["argument"]} argument
 */
export const askOnce = (name, argument) => briefly((socket) => ask(socket, name, argument));

/**
 * Asks exactly once: unlike every other command, a repeat would make a second room.
 * @param {RoomRequest} request
 */
export function createRoom(request) {
  return briefly(async (socket) => {
    const answer = await ask(socket, "room:create", request);
    // A race against the computer has nobody to wait for. Should this fail, its host can start it.
    if (answer.ok && answer.room?.may.includes("game:start")) {
      await ask(socket, "game:start", { game: answer.room.game });
    }
    return answer;
  });
}

/**
 * Asks exactly once, like `createRoom`. Homework has nobody to wait for, and opens at once.
 * @param {Wire.CreateParty} request
 */
export function createParty(request) {
  return briefly(async (socket) => {
    const made = await ask(socket, "party:create", request);
    // Should this fail, its host can open it.
    if (made.ok && request.settings?.pace === "relaxed")
      await ask(socket, "party:start", { round: 1 });
    return made;
  });
}

/**
 * Takes a token out of its player's devices.
 * @param {string} [other] By default, this device's.
 */
export const unlinkToken = (other) =>
  briefly(async (socket) => {
    const list = await ask(socket, "player:devices", {});
    const own = list.ok && list.devices.find((device) => device.this);
    return own ? ask(socket, "player:unlink", { device: own.device }) : list;
  }, other);
