import { useEffect, useState } from "preact/hooks";
import { useEvents } from "../../ui/hooks.js";
import { network } from "../../ui/network.js";

/** @typedef {import("../../game/protocol.js").Listings["rooms"][number]} ListedRoom */
/** @typedef {ListedRoom[] | "loading" | "unreachable"} Listing */

const REFRESH_MS = 10_000;

/** @returns {Promise<Listing>} */
async function fetchListing() {
  try {
    const response = await fetch("/api/rooms", { signal: AbortSignal.timeout(REFRESH_MS) });
    return response.ok ? (await response.json()).rooms : "unreachable";
  } catch {
    return "unreachable";
  }
}

/** The rooms that their hosts have listed, kept fresh while the page can be seen. */
export function useListedRooms() {
  const [listing, setListing] = useState(/** @type {Listing} */ ("loading"));
  const refresh = () => document.hidden || fetchListing().then(setListing);
  useEvents(["visibilitychange"], refresh);
  useEvents(["online", "offline"], refresh, network);
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS);
    refresh();
    return () => clearInterval(timer);
  }, []);
  return listing;
}
