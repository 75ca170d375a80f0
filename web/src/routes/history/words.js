import { numberText } from "../../features/daily/words.js";
import { personName } from "../../features/players/names.js";
import { listText, locale, t } from "../../text/index.js";

/** @import { Entry } from "../../game/entry.js" */

const TELLING = /** @type {const} */ (["least_time", "walkover", "solvers_left"]);

/**
 * @param {number} value
 * @param {Intl.NumberFormatOptions} [options]
 */
export const figure = (value, options = { minimumFractionDigits: 1, maximumFractionDigits: 1 }) =>
  value.toLocaleString(locale(), options);

/** @param {Intl.DateTimeFormatOptions} options Making a format costs far more than using it. */
export const dateFormat = (options) => new Intl.DateTimeFormat(locale(), options);

/** @param {Pick<Entry, "player" | "opponent" | "nickname" | "computer">} game */
export function opponentText({ player, opponent, nickname, computer }) {
  if (computer) return t("history-computer", { strength: t(`strength-${computer}`) });
  if (player && opponent) return t("history-pair", { player, opponent });
  return player === undefined ? opponent && personName({ name: opponent, nickname }) : undefined;
}

/** @param {Entry["kind"]} kind */
export function kindName(kind) {
  if (kind === "daily") return t("daily-title");
  return t(kind === "party" || kind === "challenge" ? `games-${kind}` : `history-kind-${kind}`);
}

/** @param {Entry} game Whom it was against, or else its kind. */
export function companyText(game) {
  const name = opponentText(game);
  const [, number] = /^ladder-(\d+)-/.exec(game.id) ?? [];
  if (number) return t("history-ladder", { number });
  if (game.day) return `${t("daily-title")} ${numberText(game.day)}`;
  if (!name) return kindName(game.kind);
  return game.player ? name : t("history-against", { name });
}

/** @param {Entry} game How its board ended, for the player in their role. */
function boardText({ role, ending, guesses: { length: count } }) {
  const made = role === "maker";
  if (ending === "solved") return t(made ? "history-ending-fell" : "list-state-solved", { count });
  if (ending === "unseen") return t("history-ending-unseen");
  if (ending === "out_of_rows" || ending === "out_of_time") {
    return t(`history-ending-${made ? "held" : ending}`);
  }
  const how = /** @type {"resigned" | "left" | "absent"} */ (ending.replace("maker_", ""));
  const makerStopped = how !== ending;
  return t(`history-ending-${makerStopped === made ? how : "other"}`);
}

/** @param {Entry} game */
export function endingText(game) {
  const [{ outcome }, board] = [game, boardText(game)];
  return outcome ? `${t(`history-outcome-${outcome}`)} · ${board}` : board;
}

/** @param {Entry} game Why a duel or a race went as it did, where its rows don't say. */
export function reasonText({ reason }) {
  const known = TELLING.find((one) => one === reason);
  return known && t(`history-reason-${known}`);
}

/** @param {Entry} game */
export const helpText = ({ peeked, hinted, late }) =>
  listText(
    [peeked && t("share-peeked"), hinted && t("share-hinted"), late && t("history-late")].filter(
      (help) => typeof help === "string",
    ),
  );
