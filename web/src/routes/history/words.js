import { numberText } from "../../features/daily/words.js";
import { personName } from "../../features/players/names.js";
import { REASONS } from "../../game/entry.js";
import { listText, locale, t } from "../../text/index.js";

/** @import { Entry } from "../../game/entry.js" */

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

/** @param {Entry} game Whom it was against, or else its kind. */
export function companyText(game) {
  const name = opponentText(game);
  const [, number] = /^ladder-(\d+)-/.exec(game.id) ?? [];
  if (number) return t("history-ladder", { number });
  if (game.day) return `${t("history-kind-daily")} ${numberText(game.day)}`;
  if (!name) return t(`history-kind-${game.kind}`);
  return game.player ? name : t("history-against", { name });
}

/** @param {Entry} game */
export function endingText({ role, ending, guesses, outcome }) {
  const board = t(`history-${role}-${ending}`, { count: guesses.length });
  return outcome ? `${t(`history-outcome-${outcome}`)} · ${board}` : board;
}

/** @param {Entry} game Why a duel or a race went as it did. */
export function reasonText({ reason }) {
  const known = REASONS.find((one) => one === reason);
  return known && t(`history-reason-${known}`);
}

/** @param {Entry} game */
export const helpText = ({ peeked, hinted, late }) =>
  listText(
    [peeked && t("share-peeked"), hinted && t("share-hinted"), late && t("history-late")].filter(
      (help) => typeof help === "string",
    ),
  );
