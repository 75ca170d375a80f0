/**
 * What sets the modes apart on the page. Nothing else asks which mode it is in, and what a viewer
 * may do is not here either: the view's `may` says that.
 */

/** @import { BoardView, View } from "../session/types.js" */
/** @import { TextKey } from "../text/index.js" */
/** @import { Room, Settings } from "./types.js" */

/**
 * @typedef {object} Mode
 * @property {"ordinary" | "sideBySide" | "standings" | "daily"} screen How its games are laid out.
 * @property {import("./entry.js").Entry["kind"]} kind Where the history files its games on a server.
 * @property {boolean} asksWhoMakes The host chooses the first maker, and who gives the clues.
 * @property {boolean} asksPace The host chooses between a live game and a relaxed one.
 * @property {boolean} relaysDrafts Others may see a row before it is confirmed.
 * @property {boolean} offersHints
 * @property {boolean} keepsRecords
 * @property {boolean} [tellsWinNews] Nobody is waited for after a game, so its result has a line to spare.
 * @property {boolean} drawsCode No player makes it.
 * @property {boolean} isFreePlay Its rows are the player's own choice, so they can be reviewed.
 * @property {boolean} passesCodeOn Its breaker may challenge friends with the same code.
 * @property {(view: View) => BoardView | undefined} rolesFrom The board that tells players apart.
 * @property {(view: View, shown: BoardView) => boolean} isWon For this viewer, once it is over.
 * @property {(view: View) => TextKey} waitingText It may name the host.
 * @property {(view: View) => TextKey} resignText
 */

/** @type {Mode} */
const ONE_BOARD = {
  screen: "ordinary",
  kind: "room",
  asksWhoMakes: false,
  asksPace: false,
  relaysDrafts: true,
  offersHints: false,
  keepsRecords: true,
  drawsCode: false,
  isFreePlay: true,
  passesCodeOn: true,
  rolesFrom: ({ boards }) => boards[0],
  isWon: (_, { ending, role }) =>
    (ending === "solved" || Boolean(ending?.startsWith("maker_"))) !== (role === "maker"),
  waitingText: ({ boards }) =>
    boards.some(({ role, code_set }) => role === "maker" && code_set)
      ? "waiting-codeSet"
      : "waiting-status",
  resignText: () => "resign-text-solo",
};

/** @type {Mode} */
const CONTEST = {
  ...ONE_BOARD,
  rolesFrom: () => undefined,
  isWon: ({ room: { winner }, boards }) =>
    winner !== null && !boards.some((own) => own.role === "breaker" && own.breaker !== winner),
};

/**
 * What resigning a contest does, if nobody else is still playing.
 * @param {View} view
 */
function asTheLast({ boards }) {
  if (boards.some(({ role, ending }) => role !== "breaker" && !ending)) return undefined;
  return boards.some(({ rank }) => rank === 1) ? "resign-text-last" : "resign-text-draw";
}

/** @type {Record<Settings["mode"], Mode>} */
export const MODES = {
  classic: {
    ...ONE_BOARD,
    asksWhoMakes: true,
    asksPace: true,
    resignText: ({ boards }) => `resign-text-${boards[0].role === "maker" ? "maker" : "breaker"}`,
  },
  duel: {
    ...CONTEST,
    screen: "sideBySide",
    asksPace: true,
    resignText: (view) =>
      view.may.includes("code:set") ? "resign-text-unset" : (asTheLast(view) ?? "resign-text-duel"),
  },
  race: {
    ...CONTEST,
    screen: "standings",
    drawsCode: true,
    relaysDrafts: false,
    waitingText({ room, may }) {
      if (may.includes("game:start")) return "waiting-race-host";
      return room.seats.filter(Boolean).length < 2 ? "waiting-status" : "waiting-race-guest";
    },
    resignText: (view) => asTheLast(view) ?? "resign-text-race",
  },
  solo: { ...ONE_BOARD, offersHints: true, drawsCode: true, tellsWinNews: true },
};

/** The modes that a host chooses among. A room for one is made from the game on the device. */
export const OFFERED_MODES = /** @type {const} */ (["classic", "duel", "race"]);

/** @type {Mode} */
const DAILY = {
  ...ONE_BOARD,
  screen: "daily",
  kind: "daily",
  passesCodeOn: false,
  resignText: () => "resign-text-daily",
};

/** @type {Record<NonNullable<Room["party"]>, Mode>} Their codes may be anyone's, so they set no records. */
const PARTIES = {
  party: {
    ...ONE_BOARD,
    kind: "party",
    keepsRecords: false,
    passesCodeOn: false,
    resignText: () => "resign-text-party",
  },
  challenge: {
    ...ONE_BOARD,
    kind: "challenge",
    keepsRecords: false,
    passesCodeOn: false,
    resignText: () => "resign-text-daily",
  },
};

/**
 * A mode that is newer than this page is shown as an ordinary game.
 * @param {Pick<Room, "daily" | "party" | "settings">} room
 */
export function modeOf({ daily, party, settings }) {
  if (party) return PARTIES[party];
  return daily ? DAILY : (MODES[settings.mode] ?? ONE_BOARD);
}

/**
 * @param {Settings["rules"]} rules
 * @returns {Settings & {mode: "solo"}}
 */
export const soloSettings = (rules) => ({ mode: "solo", clues: "auto", first_maker: 0, rules });

/** @typedef {"solo" | "classic"} LocalMode */

/**
 * The modes that one device can serve. With no maker, the device draws the code.
 * @type {Record<LocalMode, {players: number, maker: (first: number, game: number) => number | null}>}
 */
export const LOCAL_MODES = {
  solo: { players: 1, maker: () => null },
  classic: { players: 2, maker: (first, game) => (first + game - 1) % 2 },
};
