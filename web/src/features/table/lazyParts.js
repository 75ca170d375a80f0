/** The sheets and panels whose code a first visit does without. */

import { scoredRows } from "../../game/scoring.js";
import { lazyPart, loadLater } from "../../ui/lazy.jsx";
import { isOffline } from "../../ui/network.js";

const load = () => import("./later.js");

export const Review = lazyPart(async () => (await load()).Review);
export const ChallengeButton = lazyPart(async () => (await load()).ChallengeButton);
export const Hints = lazyPart(async () => (await load()).Hints);
export const HowToPlay = lazyPart(async () => (await load()).HowToPlay);
export const Keys = lazyPart(async () => (await load()).Keys);
export const NewRules = lazyPart(async () => (await load()).NewRules);
export const SettingsSheet = lazyPart(async () => (await load()).SettingsSheet);
export const ShareResult = lazyPart(async () => (await load()).ShareResult);

/** Fetches them ahead of need, since the network may be gone by then. */
export function preloadParts() {
  if (!isOffline()) loadLater(load).catch(() => {});
}

/** @param {import("../../session/types.js").View} view */
export const mayReview = ({ room, boards, mode }) =>
  mode.isFreePlay &&
  room.phase === "over" &&
  boards.some(({ rows }) => scoredRows(rows).length > 0);
