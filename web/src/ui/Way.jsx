import "./way.css";
import { t } from "../text/index.js";
import { useOffline } from "./hooks.js";
import { Icon } from "./Icon.jsx";

/**
 * One way into a game, drawn as a row of the board. It is a link if it has an `href`.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.text
 * @param {import("./Icon.jsx").IconName} [props.icon]
 * @param {import("preact").ComponentChildren} [props.mark] A picture in place of the icon.
 * @param {"row" | "lit" | "shield"} [props.look] A lit one is the row in play.
 * @param {boolean} [props.online] It needs a connection.
 * @param {string} [props.href]
 * @param {() => void} [props.onClick]
 * @param {import("preact").ComponentChildren} [props.children] A badge.
 */
export function Way({ title, text, icon, mark, look = "row", online, href, onClick, children }) {
  const unreachable = useOffline() && online;
  const shown = unreachable ? "offline" : icon;
  const Element = href ? "a" : "button";
  return (
    <Element
      class="way"
      data-look={look}
      {...(href ? { href } : { type: "button" })}
      onClick={onClick}
    >
      <span class="way-mark">{shown ? <Icon name={shown} /> : mark}</span>
      <span class="way-text">
        <strong>{title}</strong> <small>{unreachable ? t("home-offline") : text}</small>
      </span>
      {children}
    </Element>
  );
}
