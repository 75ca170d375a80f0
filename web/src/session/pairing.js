/** A search for a stranger. It stays connected, since the server passes over whoever has gone. */

import { ask, isTemporary, keepConnected } from "./connection.js";
import { onUpdate } from "./updates.js";

/** @import { Room, Strength } from "../game/types.js" */
/** @import { Answer, Snapshot } from "./types.js" */

/**
 * @typedef {Pick<Snapshot, "link" | "problem"> & {room: Room | null, seat: number, missed?: boolean}} Search
 *   Someone has come once the room is `playing`. If they waited in vain it is `missed`, and at an end.
 */

/**
 * @param {import("./connection.js").Socket} socket Not yet connected.
 * @param {object} seeker
 * @param {() => string} seeker.name
 * @param {string} [seeker.waitedIn] The room of an earlier page's search.
 * @param {(search: Search) => void} seeker.onChange
 * @param {(attempt: number) => Promise<unknown>} [pause]
 */
export function pairingSession(socket, { name, waitedIn, onChange }, pause) {
  /** @type {Search} */
  let search = { link: "connecting", problem: null, room: null, seat: 0 };
  let ended = false;
  /** @type {Promise<Answer> | undefined} */
  let asking;

  /** @param {Partial<Search>} changes */
  function change(changes) {
    search = { ...search, ...changes };
    if (!ended) onChange(search);
  }

  /** @param {{room?: Room, seat?: number | null}} next */
  function adopt({ room, seat }) {
    if (!room || (room.id === search.room?.id && room.version < search.room.version)) return;
    change({ room, seat: seat ?? 0 });
  }

  /** Rejoins the room that it waited in before it asks, since someone may have come there. */
  async function askForPartner() {
    const room = search.room?.id ?? waitedIn;
    if (room) {
      const back = await ask(socket, "room:join", { room, resume: true });
      if (!back.ok && isTemporary(back.error)) return back;
    }
    const answer = await ask(socket, "room:pair", { name: name() || undefined });
    if (answer.ok) adopt(answer);
    return answer;
  }

  onUpdate(socket, (update) => {
    if (ended) return;
    const isSpent = update.seat === null || update.room.phase === "over";
    if (!isSpent) return adopt(update);
    // A game was claimed for absence, so the search ends: the next stranger would wait in vain too.
    if (update.room.boards.some(({ ending }) => ending?.endsWith("absent"))) {
      connection.close();
      return change({ room: null, missed: true });
    }
    // The stranger left before this player came, or another tab gave the seat up.
    change({ room: null });
    connection.refresh();
  });

  /** @returns {Promise<Answer>} */
  async function join() {
    if (ended) return { ok: true };
    asking = askForPartner();
    return asking;
  }
  const connection = keepConnected(socket, { join, onLink: change }, pause);

  return {
    refresh: connection.refresh,
    /**
     * Fills the other seat. If a person has just taken it, this is refused and they stay.
     * @param {Strength} strength
     */
    seatComputer: (strength) =>
      connection.request("seat:computer", { game: 1, seat: 1 - search.seat, strength }),
    /** Ends the search, and keeps the seat. */
    close() {
      ended = true;
      connection.close();
    },
    /** Ends the search, and gives the seat up if the server can be told. */
    async cancel() {
      ended = true;
      await asking;
      if (search.room && socket.connected)
        await ask(socket, "room:leave", { room: search.room.id });
      connection.close();
    },
  };
}
