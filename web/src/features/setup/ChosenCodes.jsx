import { useState } from "preact/hooks";
import { SmallRow } from "../../board/Row.jsx";
import { checkCode } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/fields.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { CoveredCode } from "./CoveredCode.jsx";

/** @typedef {import("../../device/setups.js").Setup["codes"]} Codes */

/**
 * Each round's code, random or chosen. The screen may be a projector's, so they start covered.
 * @param {{rules: import("../../game/types.js").Rules, codes: Codes, onChange: (codes: Codes) => void}} props
 */
export function ChosenCodes({ rules, codes, onChange }) {
  const [open, setOpen] = useState(false);
  const [choosing, choose] = useState(0);

  /**
   * @param {number} round
   * @param {number[] | null} code
   */
  function set(round, code) {
    choose(0);
    onChange(codes.with(round - 1, code));
  }

  /** @param {Codes[number]} code */
  function shown(code) {
    if (!code) return <span class="muted">{t("tool-random")}</span>;
    if (checkCode(rules, code)) return <span class="problem">{t("prepare-unfit")}</span>;
    return open ? <SmallRow pegs={code} rules={rules} /> : <b>{t("prepare-chosen")}</b>;
  }

  const uncover = <Switch label={t("prepare-uncover")} value={open} onChange={setOpen} />;
  return (
    <fieldset class="field">
      <legend class="field-label">{t("prepare-codes")}</legend>
      <ol class="chosen-codes">
        {codes.map((code, index) => {
          const round = index + 1;
          return (
            <li key={round}>
              <p>
                <span>{t("party-roundName", { round })}</span> {shown(code)}
              </p>
              {code && (
                <Button
                  kind="quiet"
                  icon="random"
                  label={t("prepare-random-label", { round })}
                  onClick={() => set(round, null)}
                />
              )}
              <Button
                kind="quiet"
                label={t("prepare-choose-label", { round })}
                onClick={() => choose(round)}
              >
                {t("prepare-choose")}
              </Button>
            </li>
          );
        })}
      </ol>
      {codes.some(Boolean) && uncover}
      {choosing > 0 && (
        <Sheet title={t("prepare-choose-label", { round: choosing })} onClose={() => choose(0)}>
          <CoveredCode
            rules={rules}
            open={open}
            action={t("local-done")}
            onDone={(code) => set(choosing, code)}
          >
            {uncover}
          </CoveredCode>
        </Sheet>
      )}
    </fieldset>
  );
}
