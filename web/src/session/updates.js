/** A room's pushes as whole views, whether they came that way or as patches. */

/** @import { RoomUpdate } from "../game/protocol.js" */

/**
 * Returns the value with a patch applied. What did not change is shared with the old value.
 * @param {any} value
 * @param {object} patch
 */
function patched(value, patch) {
  const next = Array.isArray(value) ? [...value] : { ...value };
  for (const [key, change] of Object.entries(patch)) {
    if (!Array.isArray(change)) next[key] = patched(value[key], change);
    else if (change.length) next[key] = change[0];
    else delete next[key];
  }
  return next;
}

/**
 * @param {import("./connection.js").Socket} socket Not yet connected.
 * @param {(update: RoomUpdate) => void} listener
 */
export function onUpdate(socket, listener) {
  /** @type {RoomUpdate} A patch is to this, even if the answer to a join was newer. */
  let last;
  /** @param {RoomUpdate} update */
  function hear(update) {
    last = update;
    listener(update);
  }
  socket.on("room:update", hear);
  socket.on("room:patch", ({ events, room }) =>
    hear({ events, room: patched(last.room, room), seat: last.seat }),
  );
}
