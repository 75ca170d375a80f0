// The server adds this to a linked screen's page. It runs while the entry downloads.

// Asked for any sooner, these would share the line with the entry, which could not run meanwhile.
document.head.append(/** @type {HTMLTemplateElement} */ (document.getElementById("files")).content);

// `session/transports.js` takes this socket over, unless it was quicker and has made its own.
if (location.pathname.startsWith("/r/") && globalThis.earlySocket === undefined) {
  const origin = location.origin.replace("http", "ws");
  const socket = new WebSocket(`${origin}/socket.io/?EIO=4&transport=websocket`);
  /** @type {Event[]} */
  const events = [];
  socket.onopen = socket.onmessage = (/** @type {Event} */ event) => events.push(event);
  globalThis.earlySocket = { socket, events };
}

// A party's card may say when it closes, and the first format of dates is slow to make.
if (document.querySelector("meta[name=party]")) new Date().toLocaleString();
