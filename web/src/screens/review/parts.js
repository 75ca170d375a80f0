/** The review and the hints, whose code a first visit does without. */

import { scoredRows } from "../../game/scoring.js";
import { lazyPart } from "../lazy.jsx";

const loadReview = async () => (await import("./Review.jsx")).Review;
const loadHints = async () => (await import("../hints/Hints.jsx")).Hints;

export const Review = lazyPart(loadReview);
export const Hints = lazyPart(loadHints);

/** Fetches both ahead of need, since the network may be gone by then. */
export function preloadParts() {
  if (navigator.onLine) Promise.allSettled([loadReview(), loadHints()]);
}

/** @param {import("../../session/types.js").View} view */
export const mayReview = ({ room, boards }) =>
  room.phase === "over" && boards.some(({ rows }) => scoredRows(rows).length > 0);
