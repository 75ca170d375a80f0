import { listText, t } from "../../text/index.js";

/** @type {[import("../../text/index.js").TextKey, string[]][]} With the values that each speaks for. */
const PARTS = [
  ["file-added-settings", ["preferences", "setup", "opponent", "lastRoom"]],
  ["file-added-streak", ["daily"]],
  ["file-added-puzzles", ["puzzle"]],
  ["file-added-stars", ["ladder"]],
  ["file-added-saved", ["solo", "classic"]],
];

/** @param {import("../../device/bundle.js").Added} added */
export function addedText({ games, records, changed }) {
  const others = PARTS.filter(([, names]) => names.some((name) => changed.includes(name)));
  const parts = [
    ...(games > 0 ? [t("file-added-games", { count: games })] : []),
    ...(records > 0 ? [t("file-added-records", { count: records })] : []),
    ...others.map(([key]) => t(key)),
  ];
  return parts.length > 0 ? t("file-added", { things: listText(parts) }) : t("file-added-nothing");
}
