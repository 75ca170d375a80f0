/** A visitor's dealings with a seat: waiting for one, naming it, and remembering what became of it. */

import { useEffect, useState } from "preact/hooks";
import { queuedFor, setQueued } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { amendGame, holdsSeatIn, yourGame } from "../../device/yourGames.js";
import { attempt } from "../../features/table/index.js";
import { useRenaming } from "../../features/visit/useRenaming.js";
import { noteGame } from "../../session/gameList.js";
import { useEvents, useRedraw } from "../../ui/hooks.js";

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
    () => yourGame(id)?.name ?? preferences.get().name,
    async (name) => {
      if ((await attempt(session, { type: "room:join", name })).ok) amendGame(id, { name });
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
 * Keeps the room's line in "Your games" true.
 * @param {Visitor} visitor
 * @param {boolean} wanted
 */
function useRemembered({ view }, wanted) {
  function note() {
    if (!wanted) return;
    noteGame(view, !document.hidden);
    const line = yourGame(view.room.id);
    if (line && line.name === undefined) amendGame(line.id, { name: preferences.get().name });
  }
  useEffect(note, [wanted, view.room]);
  useEvents(["visibilitychange"], note);
}
