import { useId } from "preact/hooks";
import { t } from "../text/index.js";
import { Button } from "./Button.jsx";

/**
 * One of a few options, side by side.
 * @template {string | number | boolean} T
 * @param {object} props
 * @param {string} props.label
 * @param {boolean} [props.hideLabel]
 * @param {T | null} props.value
 * @param {{value: T, label: string, detail?: string}[]} props.options
 * @param {(value: T) => void} props.onChange
 * @param {string} [props.hint]
 */
export function Choice({ label, hideLabel, value, options, onChange, hint }) {
  const name = useId();
  return (
    <fieldset class="field">
      <legend class={hideLabel ? "visually-hidden" : "field-label"}>{label}</legend>
      <div class="choice">
        {options.map((option) => (
          <label key={String(option.value)}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
            {option.detail && <small>{option.detail}</small>}
          </label>
        ))}
      </div>
      {hint && <p class="field-hint">{hint}</p>}
    </fieldset>
  );
}

/** @param {{label: string, hint?: string, value: boolean, onChange: (value: boolean) => void}} props */
export function Switch({ label, hint, value, onChange }) {
  return (
    <label class="field-row">
      <span>
        {label}
        {hint && <small class="field-hint">{hint}</small>}
      </span>
      <input
        class="switch"
        type="checkbox"
        checked={value}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    </label>
  );
}

/** @param {{label: string, value: number, min: number, max: number, onChange: (value: number) => void}} props */
export function Stepper({ label, value, min, max, onChange }) {
  return (
    <div class="field-row">
      <span>{label}</span>
      <div class="stepper">
        <Button
          icon="minus"
          label={t("ui-fewer", { label })}
          busy={value <= min}
          onClick={() => onChange(value - 1)}
        />
        <output aria-label={label}>{value}</output>
        <Button
          icon="plus"
          label={t("ui-more", { label })}
          busy={value >= max}
          onClick={() => onChange(value + 1)}
        />
      </div>
    </div>
  );
}
