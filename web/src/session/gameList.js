/** Keeps `yourGames` true: from the server's list, and from the place on screen. */

import { stored } from "../device/storage.js";
import {
  amendGame,
  gamesLeftOut,
  isWithPeople,
  waitsForYou,
  yourGame,
  yourGames,
} from "../device/yourGames.js";
import { DAY_MS } from "../game/days.js";
import { modeOf } from "../game/modes.js";
import { sortOf } from "../game/parties.js";
import { asParticipant, isMyTurn, resultOf } from "./view.js";

/** @import { YourGame } from "../device/yourGames.js" */
/** @import { Ack, Result, Room } from "../game/types.js" */
/** @import * as Wire from "../game/protocol.js" */
/** @import { Party } from "./partyTypes.js" */
/** @import { View } from "./types.js" */

/** @typedef {Pick<Wire.HeldSeat, "room" | "seat" | "your_move" | "idle_ms" | "result"> & Pick<Room, "phase" | "game" | "settings" | "seats" | "daily" | "paired">} ListedSeat */
/** @typedef {Pick<Wire.HeldParty, "party" | "settings" | "title" | "at" | "phase" | "host" | "by" | "your_move" | "players">} ListedParty */

const GONE_KEPT_MS = 30 * DAY_MS;

/** Folds in the lists that an earlier release kept beside this one. */
export function takeReleasedLists() {
  /** @type {(saved: unknown) => any[]} */
  const parse = (saved) => (Array.isArray(saved) ? saved : []);
  const lists = ["rooms", "lastSeen", "parties", "seatLinks"].map((name) =>
    stored(name, { version: 1, parse }),
  );
  const [rooms, glimpses] = lists.map((list) => list.get().filter(Boolean));
  for (const { id, name } of rooms) amendGame(id, { name });
  for (const { id, ...seen } of glimpses) {
    if (Array.isArray(seen.seated) && Array.isArray(seen.coded) && seen.rows)
      amendGame(id, { seen });
  }
  for (const list of lists) list.remove();
}
takeReleasedLists();

/**
 * A seat as a line of the list. Gives none for a daily code, or while waiting for a stranger.
 * @param {ListedSeat} listed
 * @returns {YourGame[]}
 */
function ofSeat(listed) {
  const { room, seat, seats, settings, phase, game, daily, paired, your_move, idle_ms } = listed;
  const seated = seats.flatMap((player, index) => {
    if (!player || index === seat) return [];
    return { ...asParticipant(player, index), score: player.score };
  });
  if (modeOf({ daily, settings }).kind === "daily" || (paired && seated.length === 0)) return [];
  // A finished game keeps its names when the others have left.
  const former = listed.result?.players?.filter((player) => player.seat !== seat) ?? [];
  const rivals = seated.length > 0 ? seated : former;
  const { score, ready } = seats[seat] ?? {};
  const own = { yourMove: your_move, score, ...(ready && { ready }) };
  const changed = Date.now() - idle_ms;
  return [{ id: room, kind: settings.mode, phase, rivals, game, changed, ...own }];
}

/**
 * @param {ListedParty} listed
 * @returns {YourGame}
 */
function ofParty({ party, settings, title, at, phase, your_move, host, players, by }) {
  const crowd = { host, players, by, title, at };
  return { id: party, kind: sortOf(settings), phase, yourMove: your_move, rivals: [], crowd };
}

/** @param {View} view */
function ofView(view) {
  const { room, seat } = view;
  if (seat === null) return [];
  const [your_move, result] = [isMyTurn(view), resultOf(room)];
  return ofSeat({ ...room, room: room.id, seat, your_move, idle_ms: 0, result });
}

/** @param {YourGame} game */
const urgency = (game) =>
  [waitsForYou(game), game.yourMove, game.unseen, game.phase !== "over", true].findIndex(Boolean);

/** @param {YourGame[]} games Stores them, the most urgent first. Of two with one id, the first stays. */
function keep(games) {
  const distinct = games.filter((game, at) => games.findIndex(({ id }) => id === game.id) === at);
  distinct.sort((a, b) => urgency(a) - urgency(b) || (b.changed ?? 0) - (a.changed ?? 0));
  yourGames.set(distinct);
  // Only an installed app has an icon to show it on.
  navigator.setAppBadge?.(distinct.filter(waitsForYou).length).catch(() => {});
}

/** @type {Map<string, number>} The number of each game's latest correction, which outranks a list asked for earlier. */
const corrections = new Map();
let corrected = 0;

/**
 * @param {string} id
 * @param {YourGame[]} games
 */
function correct(id, games) {
  corrections.set(id, ++corrected);
  keep([...games, ...yourGames.get().filter((game) => game.id !== id)]);
}

/**
 * @param {View} view
 * @param {boolean} isSeen A hidden tab shows nobody anything.
 */
export function noteGame(view, isSeen) {
  const [game] = ofView(view);
  const was = yourGame(view.room.id);
  if (!game) return correct(view.room.id, was && (was.gone || !isSeen) ? afterSeat(was) : []);
  correct(game.id, [{ ...withItsPast(game), ...(isSeen && { unseen: undefined }) }]);
}

/** @param {Party} party One in which the player has a part. */
export function noteParty({ id, standings, ...party }) {
  const line = { ...party, party: id, host: Boolean(party.host), players: standings.players };
  if (!yourGame(id))
    correct(id, [withItsPast(ofParty({ ...line, at: Date.now(), your_move: false }))]);
}

/** @param {string} id */
export const dropGame = (id) => correct(id, []);

/** @param {() => Promise<Ack<Wire.Seats>>} askForList Unless it answers, the list stays as it was. */
export async function refreshGames(askForList) {
  const asked = corrected;
  const list = await askForList();
  if (!list.ok) return;
  gamesLeftOut.set(list.more === true);
  const isCorrected = (/** @type {YourGame} */ { id }) => (corrections.get(id) ?? 0) > asked;
  const listed = [...list.seats.flatMap(ofSeat), ...list.parties.map(ofParty)];
  keep([
    ...yourGames.get().filter(isCorrected),
    ...listed.filter((game) => !isCorrected(game)).map(withItsPast),
    ...yourGames.get().flatMap(afterSeat),
  ]);
}

/**
 * Adds what only this device knows, from a game's line in the earlier list.
 * @param {YourGame} game
 * @returns {YourGame}
 */
function withItsPast(game) {
  const was = yourGame(game.id);
  if (game.crowd) return { ...game, changed: was?.phase === game.phase ? was.changed : Date.now() };
  const isNews = was && (was.unseen || was.phase !== "over" || was.game !== game.game);
  const unseen = (isNews && game.phase === "over") || undefined;
  return { ...game, unseen, seen: was?.seen, name: was?.name };
}

/**
 * What stays of a line whose seat is gone: the way to a result that the player has yet to see.
 * @param {YourGame} game
 * @returns {YourGame[]}
 */
function afterSeat(game) {
  const { crowd, phase, unseen, gone = Date.now() } = game;
  const hasNews = !crowd && isWithPeople(game) && (unseen || phase === "playing");
  if (!hasNews || Date.now() - gone > GONE_KEPT_MS) return [];
  return [{ ...game, phase: "over", yourMove: false, unseen: true, gone }];
}
