/** What a player agrees to by sitting down, or by asking for the next game. */

import { modeOf } from "../../game/modes.js";
import { factsText, t } from "../../text/index.js";
import { seatName } from "../players/names.js";
import { settingsText } from "../rules/summary.js";

/** @import { Room, Settings } from "../../game/types.js" */

/**
 * The seats whose players will sit first and second if the room shrinks to two. They close ranks
 * unless all fit.
 * @param {Room} room
 */
export const twoSeats = ({ seats }) =>
  seats.slice(2).some(Boolean) ? [...seats.keys()].filter((seat) => seats[seat]) : [0, 1];

/**
 * Who sets the first code, in a mode that has one maker.
 * @param {Room} room
 * @param {Settings} settings
 * @param {number | null} seat The reader's.
 */
export function makerText(room, settings, seat) {
  if (!modeOf({ settings }).asksWhoMakes) return "";
  const maker = twoSeats(room)[settings.first_maker] ?? 1;
  return maker === seat ? t("terms-youMake") : t("terms-makes", { name: seatName(room, maker) });
}

/**
 * Settings in words that name every way in which they differ from those before.
 * @param {Pick<import("../../session/types.js").View, "room" | "seat">} view
 * @param {Settings} settings
 * @param {Settings} before
 */
export function termsText({ room, seat }, settings, before) {
  const sameMaker = settings.mode === before.mode && settings.first_maker === before.first_maker;
  const facts = [settingsText(settings, before), !sameMaker && makerText(room, settings, seat)];
  return factsText(facts);
}
