/** Keeps `yourGames` true: from the server's list for each token, and from the room on screen. */

import { allTokens } from "../device/identity.js";
import { forgetParty, recentParties } from "../device/recentParties.js";
import { forgetRoom, recentRooms } from "../device/recentRooms.js";
import { gamesLeftOut, waitsForYou, yourGames } from "../device/yourGames.js";
import { modeOf } from "../game/modes.js";
import { ask } from "./connection.js";
import { lookInto } from "./seats.js";
import { briefly } from "./socket.js";
import { buildView, isMyTurn, resultOf } from "./view.js";

/** @import { YourGame } from "../device/yourGames.js" */
/** @import { Ack, Result, Room } from "../game/types.js" */
/** @import * as Wire from "../game/protocol.js" */
/** @import { Party } from "./partyTypes.js" */
/** @import { View } from "./types.js" */

/** @typedef {Pick<Wire.HeldSeat, "room" | "seat" | "your_move" | "idle_ms" | "result"> & Pick<Room, "phase" | "game" | "settings" | "seats" | "daily" | "paired">} ListedSeat */
/** @typedef {Pick<Wire.HeldParty, "party" | "kind" | "phase" | "host" | "by" | "your_move" | "players">} ListedParty */
/** @typedef {Ack<Wire.Seats>} Listed */

/**
 * A seat as a line of the list. Gives none for a daily code, or while waiting for a stranger.
 * @param {ListedSeat} listed
 * @returns {YourGame[]}
 */
function ofSeat(listed) {
  const { room, seat, seats, settings, phase, game, daily, paired, your_move, idle_ms } = listed;
  const seated = seats.flatMap((player, index) => {
    if (!player || index === seat) return [];
    const { name, named, computer, score } = player;
    return { seat: index, name: named ? name : undefined, computer, score };
  });
  if (modeOf({ daily, settings }).kind === "daily" || (paired && seated.length === 0)) return [];
  // A finished game keeps its names when the others have left.
  const former = listed.result?.players?.filter((player) => player.seat !== seat) ?? [];
  const rivals = seated.length > 0 ? seated : former;
  const [score, changed] = [seats[seat]?.score, Date.now() - idle_ms];
  return [
    { id: room, kind: settings.mode, phase, yourMove: your_move, rivals, game, score, changed },
  ];
}

/**
 * @param {ListedParty} listed
 * @returns {YourGame}
 */
function ofParty({ party, kind, phase, your_move, host, players, by }) {
  const crowd = { host, players, by };
  return { id: party, kind, phase, yourMove: your_move, rivals: [], crowd };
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

/** @param {View} view */
export const noteGame = (view) => correct(view.room.id, ofView(view));

/** @param {string} id */
export const dropGame = (id) => correct(id, []);

/**
 * Asks the server. Unless it answers for every token, the list stays as it was.
 * @param {typeof briefly} [connect]
 */
export async function refreshGames(connect = briefly) {
  const asked = corrected;
  const lists = await Promise.all(
    allTokens().map((token) => connect(token, (socket) => ask(socket, "seat:list", {}))),
  );
  const [games, listed] = [/** @type {YourGame[]} */ ([]), new Set()];
  let more = false;
  for (const list of /** @type {Listed[]} */ (/** @type {unknown} */ (lists))) {
    if (!list.ok) return;
    more ||= list.more === true;
    games.push(...list.seats.flatMap(ofSeat), ...list.parties.map(ofParty));
    for (const { room } of list.seats) listed.add(room);
    for (const { party } of list.parties) listed.add(party);
  }
  games.push(...(await findUnlisted(listed, connect)));
  gamesLeftOut.set(more);
  const isCorrected = (/** @type {YourGame} */ { id }) => (corrections.get(id) ?? 0) > asked;
  keep([
    ...yourGames.get().filter(isCorrected),
    ...games.filter((game) => !isCorrected(game)).map(withItsPast),
  ]);
}

/**
 * Adds `changed` and `unseen`, by comparing a game with its line in the earlier list.
 * @param {YourGame} game
 */
function withItsPast(game) {
  const was = yourGames.get().find(({ id }) => id === game.id);
  if (game.crowd) return { ...game, changed: was?.phase === game.phase ? was.changed : Date.now() };
  const isNews = was && (was.unseen || was.phase !== "over" || was.game !== game.game);
  return isNews && game.phase === "over" ? { ...game, unseen: true } : game;
}

/**
 * Looks into the places that this device remembers and the server did not list, such as those
 * from before it kept lists. Any that is no longer this device's is forgotten.
 * @param {Set<string>} listed
 * @param {typeof briefly} connect
 */
async function findUnlisted(listed, connect) {
  const places = [
    ...recentRooms.get().flatMap(({ id, watch }) => (watch ? [] : { id, party: false })),
    ...recentParties.get().map(({ id }) => ({ id, party: true })),
  ].filter(({ id }) => !listed.has(id));
  if (places.length === 0) return [];
  return (await lookInto(places, connect)).flatMap(({ answer }, at) => {
    const { id, party: isParty } = places[at];
    if (answer.ok) {
      const { room, seat = null, party, role } = answer;
      if (room && seat !== null) return ofView(buildView(room, seat));
      if (party && (role === "host" || role === "player")) {
        const { players } = party.standings;
        return ofParty({ ...party, party: id, host: role === "host", players, your_move: false });
      }
    } else if (answer.error.code !== "not_found") {
      return yourGames.get().filter((game) => game.id === id);
    }
    (isParty ? forgetParty : forgetRoom)(id);
    return [];
  });
}
