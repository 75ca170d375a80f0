/** The ways that Socket.IO reaches the server, in the order it tries them. */

import { WebSocket as WebSocketTransport, XHR } from "socket.io-client";

/** Takes over the socket that was opened while the page loaded, if there is one. */
class HeadStart extends WebSocketTransport {
  /** @type {WebSocketTransport["createSocket"]} */
  createSocket(uri, protocols, options) {
    const early = globalThis.earlySocket;
    globalThis.earlySocket = null;
    if (!early || early.socket.readyState > WebSocket.OPEN) {
      return super.createSocket(uri, protocols, options);
    }
    // By then the transport's own handlers have replaced those that kept the events.
    queueMicrotask(() => {
      for (const event of early.events) early.socket.dispatchEvent(event);
    });
    return early.socket;
  }
}

export const TRANSPORTS = [HeadStart, XHR];
