/** Runs while the entry downloads, and does what need not wait for it. */

import { fetchWords } from "./text/fetchWords.js";
import { laterStyles } from "./ui/laterStyles.js";

// The code of a linked screen comes beside the entry, not a round trip after it.
const [, scripts = []] =
  SCREEN_SCRIPTS.find(([start]) => location.pathname.startsWith(start)) ?? [];
if (scripts.length > 0) Promise.all([laterStyles(), fetchWords("en", "later")]).catch(() => {});
for (const href of scripts) {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}

// So does the handshake with a room's server, unless the entry was quicker and has made its own.
if (location.pathname.startsWith("/r/") && globalThis.earlySocket === undefined) {
  const origin = location.origin.replace("http", "ws");
  const socket = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);
  /** @type {Event[]} */
  const events = [];
  socket.onopen = socket.onmessage = (/** @type {Event} */ event) => events.push(event);
  globalThis.earlySocket = { socket, events };
}

// The first number formatter is slow to make, and the processor is idle until the entry arrives.
new Intl.NumberFormat("en");
