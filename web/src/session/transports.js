/** The ways that Socket.IO reaches the server, in the order it tries them. */

import { WebSocket as WebSocketTransport, XHR } from "socket.io-client";

/** Short enough for long-polling to deliver a first command before it counts as unanswered. */
const HANDSHAKE_MS = 3000;

/** The socket that was opened while the page loaded, if there is one. */
function takeEarlySocket() {
  const early = globalThis.earlySocket;
  globalThis.earlySocket = null;
  if (!early || early.socket.readyState > WebSocket.OPEN) return null;
  // By then the transport's own handlers have replaced those that kept the events.
  queueMicrotask(() => {
    for (const event of early.events) early.socket.dispatchEvent(event);
  });
  return early.socket;
}

class ImpatientWebSocket extends WebSocketTransport {
  /** @param {string} uri */
  createSocket(uri) {
    const socket = takeEarlySocket() ?? new WebSocket(uri);
    // Some proxies swallow the handshake, and Socket.IO tries the next way only after an error.
    setTimeout(() => socket.readyState === WebSocket.CONNECTING && socket.close(), HANDSHAKE_MS);
    return socket;
  }
}

/** What the server itself never answers to its own page's handshake. */
const PROXY_REFUSALS = [400, 403, 404, 405];

let turnedAway = false;

/** Whether the last try at polling was refused by something between the page and the server. */
export const isProxyInTheWay = () => turnedAway;

class Polling extends XHR {
  doOpen() {
    turnedAway = false;
    super.doOpen();
  }

  /** @param {[reason: string, status: number, request: unknown]} error */
  onError(...error) {
    turnedAway = !this.query.sid && PROXY_REFUSALS.includes(error[1]);
    return super.onError(...error);
  }
}

/**
 * Socket.IO forgets a way that failed, so the last is what lets polling upgrade. Behind a proxy
 * that hides the host's name, the server takes a WebSocket only then.
 */
export const TRANSPORTS = [ImpatientWebSocket, Polling, ImpatientWebSocket];
