import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";

/**
 * One way into a game.
 * @param {object} props
 * @param {string} props.href
 * @param {import("../../ui/Icon.jsx").IconName} props.icon
 * @param {string} props.title
 * @param {string} props.text
 * @param {boolean} [props.primary]
 * @param {boolean} [props.unreachable] It needs a connection, and there is none.
 * @param {() => void} [props.onClick]
 * @param {import("preact").ComponentChildren} [props.children] A badge.
 */
export function Way({ href, icon, title, text, primary, unreachable, onClick, children }) {
  return (
    <a
      class={primary ? "way way-primary" : "way"}
      href={href}
      data-unreachable={unreachable}
      onClick={onClick}
    >
      <Icon name={unreachable ? "offline" : icon} />
      <span class="way-text">
        <strong>{title}</strong> <small>{unreachable ? t("home-offline") : text}</small>
      </span>
      {children}
      {primary && <Icon name="forward" />}
    </a>
  );
}
