/** @import { RoomEvent } from "../game/types.js" */

/**
 * The listeners of a session.
 * @template Snapshot
 * @param {() => Snapshot} snapshot How things stand now.
 */
export function feed(snapshot) {
  /** @typedef {(snapshot: Snapshot, events: RoomEvent[]) => void} Listener */
  /** @type {Set<Listener>} */
  const listeners = new Set();
  return {
    /** @param {Listener} listener Called at once, and then at each `publish`. */
    subscribe(listener) {
      listeners.add(listener);
      listener(snapshot(), []);
      return () => void listeners.delete(listener);
    },
    /** @param {RoomEvent[]} [events] */
    publish(events = []) {
      const now = snapshot();
      for (const listener of listeners) listener(now, events);
    },
  };
}
