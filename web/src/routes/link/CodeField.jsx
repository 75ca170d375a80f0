import { readCode } from "../../session/linkCode.js";
import { t } from "../../text/index.js";
import { CodeForm } from "../../ui/CodeForm.jsx";

/**
 * Takes another device's link key, or a recovery key.
 * @param {Pick<import("./LinkRoute.jsx").Ways, "onCode"> & {own?: string, tried?: string}} props
 *   `own` is the code that this device shows, and `tried` one to correct.
 */
export function CodeField({ onCode, own, tried }) {
  /** @param {string} text */
  async function follow(text) {
    const given = readCode(text);
    if (!given || given.code === own) return t(given ? "linking-ownCode" : "linking-badCode");
    onCode(given);
  }
  return (
    <CodeForm
      label={t("linking-field")}
      action={t("linking-field-action")}
      initial={tried}
      example="•••••-•••••"
      follow={follow}
    />
  );
}
