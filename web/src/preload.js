/** Runs while the entry downloads, and does what need not wait for it. */

import { fetchWords } from "./text/fetchWords.js";
import { laterStyles } from "./ui/laterStyles.js";

const atRoom = location.pathname.startsWith("/r/");
const [, scripts] = SCREEN_SCRIPTS.find(([start]) => location.pathname.startsWith(start)) ?? [];

/** @param {string[]} hrefs */
function fetchScreen(hrefs) {
  Promise.all([laterStyles(), fetchWords("en", atRoom ? "door" : "later")]).catch(() => {});
  for (const href of hrefs) {
    document.head.append(
      Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
    );
  }
}

// A linked screen's code comes on the entry's heels, not a round trip after it. Asked for any
// sooner, it would share the line with the entry, which could not run in the meantime.
if (scripts) {
  const styles = /** @type {HTMLLinkElement} */ (document.querySelector("link[rel=stylesheet]"));
  if (styles?.sheet !== null) fetchScreen(scripts);
  else styles.addEventListener("load", () => fetchScreen(scripts));
}

// The handshake with a room's server is done meanwhile, unless the entry was quicker and has made its own.
if (atRoom && globalThis.earlySocket === undefined) {
  const origin = location.origin.replace("http", "ws");
  const socket = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);
  /** @type {Event[]} */
  const events = [];
  socket.onopen = socket.onmessage = (/** @type {Event} */ event) => events.push(event);
  globalThis.earlySocket = { socket, events };
}

// The first number formatter is slow to make, and the processor is idle until the entry arrives.
new Intl.NumberFormat("en");
