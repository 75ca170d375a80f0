/** The one place that connects, rejoins and resends. It knows nothing of the game. */

/** @import { Protocol } from "../game/protocol.js" */
/** @import { Ack, Commands, Refusal } from "../game/types.js" */
/** @import { Answer, Snapshot } from "./types.js" */

/**
 * @typedef {{[Event in keyof Protocol["pushes"]]: (push: Protocol["pushes"][Event]) => void}} Pushes
 * @typedef {Pick<import("socket.io-client").Socket<Pushes, any>,
 *   "connected" | "active" | "connect" | "disconnect" | "on" | "emit" | "timeout">} Socket
 */

/** @typedef {Pick<Snapshot, "link" | "problem">} LinkState */

const ACK_TIMEOUT_MS = 6000;
const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 4000;

/** @type {{ok: false, error: Refusal}} */
const NO_ANSWER = {
  ok: false,
  error: { code: "unavailable", reason: "no_answer", message: "The server did not answer." },
};

/**
 * Sends a command once. A plain ack callback would never fire after a drop; this always settles.
 * @template {keyof Commands} Name
 * @param {Socket} socket
 * @param {Name} name
 * @param {Commands[Name]["argument"]} argument
 * @returns {Promise<Ack<Commands[Name]["answer"]>>}
 */
export function ask(socket, name, argument) {
  return socket
    .timeout(ACK_TIMEOUT_MS)
    .emitWithAck(name, argument)
    .catch(() => NO_ANSWER);
}

/** @param {Refusal} error */
const isOutage = ({ code, reason }) =>
  code === "unavailable" && reason !== "room_damaged" && reason !== "room_too_new";

/** @param {Refusal} error Whether the same request may succeed later. */
export const isTemporary = (error) => isOutage(error) || error.code === "rate_limited";

/** @param {number} attempt */
function backOff(attempt) {
  const delay = Math.min(FIRST_RETRY_MS * 2 ** attempt, LONGEST_RETRY_MS);
  return new Promise((resolve) => setTimeout(resolve, delay * (0.5 + Math.random() / 2)));
}

/**
 * Keeps a socket in its room until closed.
 * @param {Socket} socket Not yet connected.
 * @param {object} room
 * @param {() => Promise<Answer>} room.join One attempt to enter the room.
 * @param {(state: LinkState) => void} room.onLink Told whether commands get through, and if not why.
 * @param {(attempt: number) => Promise<unknown>} [pause]
 */
export function keepConnected(socket, { join, onLink }, pause = backOff) {
  let closed = false;
  let joined = false;
  /** Counts joins and drops, so that an overtaken join gives up. */
  let era = 0;
  let revivals = 0;
  let wakeSender = () => {};
  /** @type {Promise<unknown>} */
  let queue = Promise.resolve();

  const live = () => onLink({ link: "live", problem: null });
  /** @param {Refusal | null} [problem] */
  const lost = (problem = null) => onLink({ link: "lost", problem });

  async function rejoin() {
    const mine = ++era;
    for (let attempt = 0; mine === era; attempt++) {
      const answer = await join();
      if (mine !== era) return;
      if (answer.ok) {
        joined = true;
        revivals = 0;
        live();
        return wakeSender();
      }
      if (!isTemporary(answer.error)) return refuse(answer.error);
      lost(answer.error);
      await pause(attempt);
    }
  }

  /** @param {Refusal} [why] */
  async function onDown(why) {
    era++;
    joined = false;
    if (closed) return;
    lost(why);
    // Socket.IO retries by itself unless it was the server that said no.
    if (socket.active) return;
    await pause(revivals++);
    if (!closed && !socket.active) socket.connect();
  }

  /** @param {Refusal} error */
  function refuse(error) {
    close();
    onLink({ link: "refused", problem: error });
  }

  function close() {
    closed = true;
    era++;
    socket.disconnect();
    wakeSender();
  }

  /**
   * @template {keyof Commands} Name
   * @param {Name} name
   * @param {object} argument
   * @param {AbortSignal} [signal]
   * @returns {Promise<Ack<Commands[Name]["answer"]>>}
   */
  async function deliver(name, argument, signal) {
    for (let attempt = 0; ; attempt++) {
      // Socket.IO would flush a command made offline ahead of the rejoin, so it waits here.
      while (!joined && !closed) {
        await new Promise((resolve) => {
          wakeSender = () => resolve(undefined);
        });
      }
      if (closed || signal?.aborted) return NO_ANSWER;
      const answer = await ask(socket, name, argument);
      if (answer.ok || !isOutage(answer.error)) {
        if (attempt > 0 && joined) live();
        return answer;
      }
      if (!closed) lost();
      await pause(attempt);
    }
  }

  socket.on("connect", rejoin);
  socket.on("disconnect", () => onDown());
  socket.on("connect_error", (/** @type {Error & {data?: Refusal}} */ { data }) =>
    data?.code && !isTemporary(data) ? refuse(data) : onDown(data?.code ? data : undefined),
  );
  socket.connect();

  return {
    /**
     * Sends commands in order, each until its outcome is known. The server ignores a repeat.
     * @template {keyof Commands} Name
     * @param {Name} name
     * @param {object} argument
     * @param {AbortSignal} [signal] Stops it from being sent, or sent again.
     */
    request(name, argument, signal) {
      const answer = queue.then(() => deliver(name, argument, signal));
      queue = answer;
      return answer;
    },
    /** Settles once every request made so far has its answer. */
    allAnswered: () => queue,
    /**
     * Sends what is worthless later, or drops it.
     * @param {keyof Commands} name
     * @param {object} argument
     */
    tell(name, argument) {
      if (joined) socket.emit(name, argument);
    },
    /** Catches up now: a tab that slept may have lost its socket, or only some pushes. */
    refresh() {
      if (closed) return;
      if (socket.connected) void rejoin();
      else socket.disconnect().connect();
    },
    close,
  };
}
