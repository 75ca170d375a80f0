/** A visitor's dealings with a seat: waiting for one, naming it, and remembering what became of it. */

import { useEffect, useState } from "preact/hooks";
import { queuedFor, setQueued } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { amendRoom, holdsSeatIn, recentRoom, rememberRoom } from "../../device/recentRooms.js";
import { attempt } from "../../features/table/index.js";
import { useRenaming } from "../../features/visit/useRenaming.js";
import { noteGame } from "../../session/gameList.js";
import { useRedraw } from "../../ui/hooks.js";

/** @import { Visitor } from "../../features/visit/Visit.jsx" */
/** @typedef {ReturnType<typeof useSeat>} Standing */

/** @param {Visitor} visitor */
export function useSeat(visitor) {
  const { session, view, tab } = visitor;
  const { id, phase, joinable, upcoming } = view.room;
  const seated = view.seat !== null;
  const [resumed] = useState(() => holdsSeatIn(id));
  const { held, lost, known } = useStory(visitor);
  const redraw = useRedraw();
  // The name and the list of rooms belong to the device's own player, not to a second tab's.
  const own = tab !== "guest";
  useRemembered(visitor, own && known && !held);
  // A seat that came from another device keeps its own name, until this device's changes.
  useRenaming(
    own && seated,
    () => recentRoom(id)?.name,
    async (name) => {
      if ((await attempt(session, { type: "room:join", name })).ok) amendRoom(id, { name });
    },
  );

  /** @param {boolean} queued */
  function queue(queued) {
    setQueued(id, queued ? upcoming : undefined);
    redraw();
  }

  /** @param {typeof upcoming} settings Those that they were shown. */
  function takeSeatUnder(settings) {
    const name = own && !held ? preferences.get().name : undefined;
    return attempt(session, { type: "room:join", name, settings });
  }
  const takeSeat = () => takeSeatUnder(upcoming);

  useEffect(() => {
    const agreed = queuedFor(id);
    if (!agreed || (!seated && phase === "playing")) return;
    queue(false);
    if (!seated && joinable) takeSeatUnder(agreed);
  }, [seated, phase]);

  return { held, lost, resumed, queued: !seated && Boolean(queuedFor(id)), queue, takeSeat };
}

/**
 * Whether someone who is watching has a seat all the same, or has lost one.
 * @param {Visitor} visitor
 */
function useStory({ session, view }) {
  const [answer, setAnswer] = useState(
    /** @type {import("../../session/types.js").Answer | null} */ (null),
  );
  const seated = view.seat !== null;
  useEffect(() => {
    setAnswer(null);
    if (!seated) session.send({ type: "room:look" }).then(setAnswer);
  }, [session, seated]);
  const story = !seated && answer?.ok ? answer : null;
  return {
    known: seated || story !== null,
    held: typeof story?.seat === "number",
    lost: story?.lost,
  };
}

/**
 * Keeps the room among those that this device has been in, and among "Your games" if it is one.
 * @param {Visitor} visitor
 * @param {boolean} wanted
 */
function useRemembered({ view }, wanted) {
  const { room, seat } = view;
  const { id, game, settings } = room;
  const watch = seat === null;
  const others = room.seats.filter((player, index) => player && index !== seat);
  const computer = !watch && others.length > 0 && others.every((player) => player?.computer);
  useEffect(() => {
    const name = (holdsSeatIn(id) ? recentRoom(id)?.name : undefined) ?? preferences.get().name;
    if (wanted) rememberRoom({ id, watch, name, rules: settings.rules, computer });
  }, [wanted, watch, computer, game, JSON.stringify(settings.rules)]);
  useEffect(() => {
    if (wanted) noteGame(view);
  }, [wanted, room]);
}
