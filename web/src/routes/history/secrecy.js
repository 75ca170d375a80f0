import { CHALLENGE_MS } from "../../device/challenges.js";
import { now } from "../../device/daily.js";
import { hasEndedEverywhere } from "../../game/days.js";

/** @import { Entry } from "../../game/entry.js" */

/** @param {Entry} game */
export const isOpenChallenge = ({ kind, at }) =>
  kind === "challenge" && Date.now() < at + CHALLENGE_MS;

/** @param {Entry} game Others may still be playing its code. */
export const isStillSecret = (game) =>
  isOpenChallenge(game) || (game.day !== undefined && !hasEndedEverywhere(game.day, now()));
