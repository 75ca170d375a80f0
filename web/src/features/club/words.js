import { locale, t } from "../../text/index.js";

/** @import { ClubParty } from "../../game/protocol.js" */

/** @param {{title: string}} club The server leaves out a title that is offensive. */
export const clubTitle = ({ title }) => title || t("club-untitled");

/** @param {{played: number, members: number}} counts */
export function playedText({ played, members }) {
  return members === 1 ? t("club-alone") : t("club-played", { played, members });
}

/** @param {ClubParty} party */
export const partyTitle = ({ title, pace }) =>
  title || t(pace === "live" ? "games-party" : "games-challenge");

/** @param {ClubParty} party One that is not over. */
export function partyState({ phase, closes }) {
  if (phase === "lobby") return t("club-party-lobby");
  if (!closes) return t("club-party-on");
  const when = /** @type {const} */ ({ weekday: "short", day: "numeric", month: "short" });
  return t("club-party-closes", { day: new Date(closes).toLocaleDateString(locale(), when) });
}
