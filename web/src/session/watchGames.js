/** Keeps `yourGames` and `yourClubs` fresh from the server, whichever of the player's devices a change came from. */

import { now } from "../device/daily.js";
import { allGames, onHistoryChange } from "../device/history.js";
import { yourClubs } from "../device/yourClubs.js";
import { amendGame, yourGames } from "../device/yourGames.js";
import { dayAt } from "../game/days.js";
import { refreshGames } from "./gameList.js";
import { askServer, hear } from "./playerSocket.js";

/** Other players' moves are not pushed to someone who is outside the room. */
const REFRESH_MS = 20_000;

/** Asks for the player's places, and keeps the clubs among them. */
export async function askForList() {
  const day = dayAt(now());
  const list = await askServer("seat:list", { day });
  if (list.ok) yourClubs.set(list.clubs.map((club) => ({ ...club, day })));
  return list;
}

async function refresh() {
  if (document.hidden) return;
  await refreshGames(askForList);
  if (yourGames.get().some(({ gone }) => gone)) findResults(await allGames().catch(() => []));
}

/**
 * Leads from each seat that is gone to how its game ended.
 * @param {import("../game/entry.js").Entry[]} games The newest first.
 */
export function findResults(games) {
  for (const { id, gone, game = 0, result } of yourGames.get()) {
    if (!gone) continue;
    const isIt = (/** @type {string[]} */ [room, number]) => room === id && Number(number) >= game;
    const entry = games.find((one) => isIt(one.id.split("/")));
    // Whoever gave it up, on another device, knows.
    const found = entry && !isOwnDoing(entry) ? entry.id : undefined;
    if (found !== result) amendGame(id, { result: found });
  }
}

/** @param {import("../game/entry.js").Entry} entry */
const isOwnDoing = ({ role, ending }) =>
  (role === "maker" ? ["maker_left", "maker_resigned"] : ["left", "resigned"]).includes(ending);

/** @returns {() => void} Stops it. */
export function watchGames() {
  const timer = setInterval(
    () => yourGames.get().length + yourClubs.get().length > 0 && refresh(),
    REFRESH_MS,
  );
  const stops = [
    hear("connect", refresh),
    hear("seat:update", refresh),
    hear("player:update", refresh),
    onHistoryChange(refresh),
  ];
  document.addEventListener("visibilitychange", refresh);
  refresh();
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", refresh);
    for (const stop of stops) stop();
  };
}
