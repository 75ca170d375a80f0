import { useEffect } from "preact/hooks";
import { yourClubs } from "../../device/yourClubs.js";
import { askForList } from "../../session/watchGames.js";
import { useStored } from "../../ui/hooks.js";
import { ClubLines } from "./ClubLines.jsx";

/** The clubs count a game just after its last move is answered. */
const COUNTED_MS = 1500;

/**
 * Leads from the player's own result to their clubs'.
 * @param {{day: string}} props
 */
export function ClubsOfTheDay({ day }) {
  useEffect(() => {
    askForList();
    const timer = setTimeout(askForList, COUNTED_MS);
    return () => clearTimeout(timer);
  }, [day]);
  return useStored(yourClubs).length > 0 ? <ClubLines day={day} /> : null;
}
