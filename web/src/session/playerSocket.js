/**
 * The tab's connection for what concerns the player rather than a place. It costs the server, so it
 * is open only while a command is out, or while something listens in a tab that can be seen.
 */

import { onToken, token } from "../device/identity.js";
import { ask } from "./connection.js";
import { newSocket } from "./socket.js";

/** @import { Pushes } from "./connection.js" */
/** @import { Commands } from "../game/types.js" */
/** @typedef {keyof Pushes | "connect"} Heard */

/** Long enough for one command to follow another. */
const LINGER_MS = 2000;
const AFTER_REFUSAL_MS = 15_000;

const heard = new EventTarget();
/** @type {ReturnType<typeof newSocket> | undefined} */
let socket;
let [asking, listening] = [0, 0];
/** @type {ReturnType<typeof setTimeout> | undefined} */
let closing;

function open() {
  if (socket) return socket;
  const made = newSocket();
  const pass = (/** @type {string} */ event) => heard.dispatchEvent(new Event(event));
  // Socket.IO retries by itself unless it was the server that said no.
  const revive = () =>
    setTimeout(() => socket === made && !made.active && made.connect(), AFTER_REFUSAL_MS);
  made.onAny(pass).on("connect", () => pass("connect"));
  made.on("connect_error", revive).on("disconnect", revive);
  socket = made.connect();
  return socket;
}

function close() {
  socket?.disconnect();
  socket = undefined;
}

function adjust() {
  clearTimeout(closing);
  if (asking > 0 || (listening > 0 && !document.hidden)) open();
  else closing = setTimeout(close, LINGER_MS);
}

let known = token.get();
onToken(() => {
  // The first token is the one that a socket is waiting for.
  if (known && known !== token.get()) close();
  known = token.get();
  if (known) adjust();
});
document.addEventListener("visibilitychange", adjust);
// Sooner than Socket.IO's next try.
addEventListener("online", () => socket?.connected === false && socket.disconnect().connect());

/**
 * Sends a command once, as this device.
 * @template {keyof Commands} Name
 * @param {Name} name
 * @param {Commands[Name]["argument"]} argument
 */
export async function askServer(name, argument) {
  asking++;
  adjust();
  const answer = await ask(open(), name, argument);
  asking--;
  adjust();
  return answer;
}

/**
 * Hears a push, or each new connection, whenever the socket happens to be open.
 * @param {Heard} event
 * @param {() => void} listener
 */
export const overhear = (event, listener) => heard.addEventListener(event, listener);

/** @returns {() => void} Lets go. */
export function holdOpen() {
  listening++;
  adjust();
  return () => {
    listening--;
    adjust();
  };
}

/**
 * Hears a push, or each new connection, and keeps the socket open for that.
 * @param {Heard} event
 * @param {() => void} listener
 * @returns {() => void} Stops.
 */
export function hear(event, listener) {
  const release = holdOpen();
  overhear(event, listener);
  return () => {
    heard.removeEventListener(event, listener);
    release();
  };
}
