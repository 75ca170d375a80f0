/// <reference types="vite/client" />

/** Filled in by the build: what a browser that is too old is told, by language. */
declare const TOO_OLD: Record<string, string>;
declare const TOO_OLD_SCRIPT: string;

/** Opened by `headStart.js` for `session/transports.js`, which leaves null in its place. */
declare var earlySocket: { socket: WebSocket; events: Event[] } | null | undefined;
