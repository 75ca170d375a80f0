/** The games in which hints were shown, which the server does not know of. They set no record. */

import { setValue, values } from "./values.js";

/** @param {string} key `room/game/breaker`, or a position's id. */
export const isHinted = (key, all = values.get()) => `hinted/${key}` in all;

/** @param {string} key */
export const markHinted = (key) => setValue(`hinted/${key}`, true);
