import "./games.css";
import { yourGames } from "../../device/yourGames.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { detailOf, stateOf, titleOf } from "./words.js";

/** @import { YourGame } from "../../device/yourGames.js" */

/**
 * A result whose seat is gone is in the history, and is offered until it has been opened.
 * @param {YourGame} game
 */
function linkTo({ id, result }) {
  if (!result) return { href: roomPath({ id }) };
  return {
    href: `/history?${new URLSearchParams({ game: result })}`,
    onClick: () => yourGames.set(yourGames.get().filter((game) => game.id !== id)),
  };
}

/**
 * A room or a party in which the player has a place.
 * @param {{game: YourGame, all: YourGame[]}} props
 */
export function GameLine({ game, all }) {
  return (
    <Line {...linkTo(game)} title={titleOf(game)} detail={detailOf(game, all)}>
      <em data-due={game.yourMove || game.unseen}>{t(`games-state-${stateOf(game)}`)}</em>
    </Line>
  );
}

/**
 * @param {{href: string, onClick?: () => void, title: string, detail: string,
 *   children?: import("preact").ComponentChildren}} props
 */
export function Line({ title, detail, children, ...link }) {
  return (
    <li>
      <a {...link}>
        <span>
          <strong class="one-line">{title}</strong> <small class="one-line">{detail}</small>
        </span>{" "}
        {children}
      </a>
    </li>
  );
}
