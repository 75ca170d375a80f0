import { Icon } from "./Icon.jsx";

/**
 * A button, or a link that looks like one when it has an `href`.
 * @param {object} props
 * @param {"primary" | "plain" | "quiet" | "danger"} [props.kind]
 * @param {import("./Icon.jsx").IconName} [props.icon]
 * @param {string} [props.label] The name of a button that shows only its icon.
 * @param {string} [props.href]
 * @param {boolean} [props.submit]
 * @param {boolean} [props.busy] Ignores presses but, unlike `disabled`, keeps the focus.
 * @param {() => void} [props.onClick]
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function Button({ kind = "plain", icon, label, href, submit, busy, onClick, children }) {
  const look = {
    class: `button button-${kind}${children ? "" : " button-icon"}`,
    "aria-label": label,
    title: children ? undefined : label,
  };
  const content = [icon && <Icon key="icon" name={icon} />, children];
  return href ? (
    <a {...look} href={href} onClick={onClick}>
      {content}
    </a>
  ) : (
    <button
      {...look}
      type={submit ? "submit" : "button"}
      aria-disabled={busy || undefined}
      onClick={(event) => (busy ? event.preventDefault() : onClick?.())}
    >
      {content}
    </button>
  );
}
