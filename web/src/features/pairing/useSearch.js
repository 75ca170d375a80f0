/** This tab's one search for a stranger. It goes on from the waiting screen to a game on the device. */

import { useEffect, useLayoutEffect } from "preact/hooks";
import { opponent } from "../../device/opponent.js";
import { preferences } from "../../device/preferences.js";
import { savedSearch } from "../../device/search.js";
import { play, SOUNDS } from "../../device/sound.js";
import { pairingSession } from "../../session/pairing.js";
import { roomPath } from "../../session/roomId.js";
import { newSocket } from "../../session/socket.js";
import { refusalText } from "../../text/index.js";
import { useEvents, useRedraw } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";
import { toast } from "../../ui/Toasts.jsx";

const OFFER_COMPUTER_MS = 20_000;
const WAITING_SCREENS = /^\/(pair|play)\/?$/;

const changes = new EventTarget();
/** @type {ReturnType<typeof pairingSession> | null} */
let session = null;
/** @type {import("../../session/pairing.js").Search | null} */
let search = null;

function begin() {
  const { since = Date.now(), room: waitedIn } = savedSearch.get() ?? {};
  savedSearch.set({ since, room: waitedIn });
  search = null;
  session = pairingSession(newSocket(), {
    name: () => preferences.get().name,
    waitedIn,
    onChange(latest) {
      search = latest;
      savedSearch.set({ since, room: latest.room?.id ?? waitedIn });
      changes.dispatchEvent(new Event("change"));
    },
  });
}

/** @param {"close" | "cancel"} how */
function end(how) {
  session?.[how]();
  [session, search] = [null, null];
  savedSearch.set(null);
}

async function playComputer() {
  const answer = await session?.seatComputer(opponent.get().strength);
  if (answer?.ok === false && search?.room?.phase === "waiting") toast(refusalText(answer.error));
}

/** Begins the search unless it is under way, and cancels it on the way to any other screen. */
export function useSearch() {
  const redraw = useRedraw();
  useEvents(["change"], redraw, changes);
  useEvents(["visibilitychange", "online"], () => document.hidden || session?.refresh());
  useLayoutEffect(() => {
    if (!session) begin();
    return () => WAITING_SCREENS.test(location.pathname) || end("cancel");
  }, []);

  const untilOffer = (savedSearch.get()?.since ?? Date.now()) + OFFER_COMPUTER_MS - Date.now();
  useEffect(() => {
    const timer = untilOffer > 0 ? setTimeout(redraw, untilOffer) : undefined;
    return () => clearTimeout(timer);
  });

  const { link = "connecting", problem = null, room = null, seat = 0, missed } = search ?? {};
  const found = room?.phase === "playing" ? { room, rival: 1 - seat } : null;
  const isComputer = Boolean(found?.room.seats[found.rival]?.computer);
  useEffect(() => {
    if (found && !isComputer) play(SOUNDS.turn);
  }, [!found]);

  return {
    link,
    problem,
    found,
    isComputer,
    missed,
    playComputer: untilOffer <= 0 && link === "live" ? playComputer : undefined,
    cancel: () => end("cancel"),
    again() {
      savedSearch.set(null);
      begin();
    },
    /** @param {{replace?: boolean}} [options] */
    enter(options) {
      if (!room) return;
      end("close");
      navigate(roomPath(room), options);
    },
  };
}
