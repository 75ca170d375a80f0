/**
 * Messages that arrive once each and in order, over a relay that may lose, repeat or swap them.
 *
 * A frame is `RECEIVED NUMBER TEXT`, where `RECEIVED` counts the other side's messages that have
 * arrived. Alone, that count is a receipt and a sign of life. `bye REASON` hangs up.
 */

import { FAREWELLS, LinkFailure } from "./failure.js";

/** Messages on their way at once. The server drops a client that is 512 KiB behind. */
const WINDOW = 8;
/** Counted in ticks and not by the clock, so that a page which slept blames nobody. */
const PATIENCE = 45;
const FRAME = /^(\d+)(?: (\d+) (.*))?$/s;

/** @typedef {ReturnType<typeof openChannel>} Channel */

/** @param {(frame: string) => void} transmit */
export function openChannel(transmit) {
  /** @type {{text: string, arrived: () => void}[]} */
  const outgoing = [];
  /** @type {Map<number, string>} */
  const incoming = new Map();
  let [sent, confirmed, received, read] = [0, 0, 0, 0];
  let [silentTicks, stuckTicks] = [0, 0];
  let wakeReader = () => {};
  /** @type {LinkFailure | undefined} */
  let failure;
  /** @type {(failure: LinkFailure) => void} */
  let reject;
  /** @type {Promise<never>} */
  const failed = new Promise((_, fail) => {
    reject = fail;
  });
  failed.catch(() => {});

  /** @param {LinkFailure} why */
  function fail(why) {
    failure ??= why;
    reject(failure);
  }

  function fillWindow() {
    const end = Math.min(outgoing.length, confirmed + WINDOW);
    while (!failure && sent < end) {
      const number = sent++;
      transmit(`${received} ${number} ${outgoing[number].text}`);
    }
  }

  return {
    /** Rejects once the channel has failed. */
    failed,
    fail,
    /**
     * Settles once the other side has it.
     * @param {string} text
     */
    send(text) {
      /** @type {Promise<void>} */
      const arrival = new Promise((arrived) => outgoing.push({ text, arrived }));
      fillWindow();
      return Promise.race([arrival, failed]);
    },
    /** The next message, for one reader at a time. What came before a failure can still be read. */
    async receive() {
      while (read === received) {
        await Promise.race([new Promise((wake) => (wakeReader = () => wake(null))), failed]);
      }
      const text = /** @type {string} */ (incoming.get(read));
      incoming.delete(read++);
      return text;
    },
    /** @param {string} frame */
    hear(frame) {
      const farewell = FAREWELLS.find((reason) => frame === `bye ${reason}`);
      if (farewell) return fail(new LinkFailure(farewell, { theirs: true }));
      const [, count, number, text] = FRAME.exec(frame) ?? [];
      if (failure || count === undefined) return;
      silentTicks = 0;
      for (; confirmed < Math.min(Number(count), outgoing.length); stuckTicks = 0) {
        outgoing[confirmed++].arrived();
      }
      sent = Math.max(sent, confirmed);
      if (text !== undefined) {
        const ahead = Number(number) - received;
        if (ahead >= 0 && ahead < WINDOW) incoming.set(Number(number), text);
        while (incoming.has(received)) received++;
        transmit(String(received));
        if (read < received) wakeReader();
      }
      fillWindow();
    },
    /** To be called each second while the other side should be there. */
    tick() {
      if (failure) return;
      stuckTicks = confirmed < sent ? stuckTicks + 1 : 0;
      if (Math.max(++silentTicks, stuckTicks) > PATIENCE) return fail(new LinkFailure("cut"));
      transmit(String(received));
      // After 2, 4, 8… ticks: on a slow network, eager repeats would crowd out what they repeat.
      if (stuckTicks > 1 && Number.isInteger(Math.log2(stuckTicks))) sent = confirmed;
      fillWindow();
    },
  };
}
