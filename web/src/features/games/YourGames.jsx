import "./games.css";
import { useState } from "preact/hooks";
import { clubOfParty, yourClubs } from "../../device/yourClubs.js";
import { gamesLeftOut, yourGames } from "../../device/yourGames.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { useOffline, useStored } from "../../ui/hooks.js";
import { useYourGames } from "./useYourGames.js";
import { detailOf, stateOf, titleOf } from "./words.js";

const SHOWN_AT_FIRST = 3;

/**
 * A result whose seat is gone is in the history, and is offered until it has been opened.
 * @param {import("../../device/yourGames.js").YourGame} game
 */
function linkTo({ id, result }) {
  if (!result) return { href: roomPath({ id }) };
  return {
    href: `/history?${new URLSearchParams({ game: result })}`,
    onClick: () => yourGames.set(yourGames.get().filter((game) => game.id !== id)),
  };
}

/** Each room and party in which the player has a place, those that wait for it first. */
export function YourGames() {
  // A club's open parties stand under the club.
  const games = useYourGames().filter(({ id }) => !clubOfParty(id));
  useStored(yourClubs);
  const offline = useOffline();
  const isCut = useStored(gamesLeftOut);
  const [all, showAll] = useState(false);
  if (games.length === 0) return null;
  return (
    <section class="your-games">
      <header>
        <h2>{t(offline ? "games-offline" : "games-title")}</h2>
        {games.length > SHOWN_AT_FIRST && (
          <button type="button" aria-expanded={all} onClick={() => showAll(!all)}>
            {t(all ? "games-fewer" : "games-all", { count: games.length })}
          </button>
        )}
      </header>
      <ul class="link-list">
        {(all ? games : games.slice(0, SHOWN_AT_FIRST)).map((game) => (
          <li key={game.id}>
            <a {...linkTo(game)}>
              <span>
                <strong>{titleOf(game)}</strong> <small>{detailOf(game, games)}</small>
              </span>{" "}
              <em data-due={game.yourMove || game.unseen}>{t(`games-state-${stateOf(game)}`)}</em>
            </a>
          </li>
        ))}
      </ul>
      {isCut && <p>{t("games-cut")}</p>}
    </section>
  );
}
