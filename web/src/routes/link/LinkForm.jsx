import { readLinkCode } from "../../features/linking/code.js";
import { t } from "../../text/index.js";
import { CodeForm } from "../../ui/CodeForm.jsx";

/**
 * @param {object} props
 * @param {(code: string) => void} props.onCode
 * @param {string} [props.own] The code that this device shows.
 * @param {string} [props.tried] One to correct, or to try again.
 */
export function LinkForm({ onCode, own, tried }) {
  /** @param {string} text */
  async function follow(text) {
    const code = readLinkCode(text);
    if (!code || code === own) return t(code ? "linking-ownCode" : "linking-badCode");
    onCode(code);
  }
  return (
    <CodeForm
      label={t("linking-field")}
      action={t("linking-field-action")}
      initial={tried}
      follow={follow}
    />
  );
}
