/** @import { Reaction } from "../../session/types.js" */

/** @type {Record<Reaction, string>} */
export const EMOJI = { clap: "👏", wow: "😮", think: "🤔", laugh: "😂", oops: "😅", heart: "❤️" };
export const REACTIONS = /** @type {Reaction[]} */ (Object.keys(EMOJI));
