import "./round.css";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { Clock } from "../clock/Clock.jsx";
import { TeamMark } from "../crowd/teams.jsx";
import { useGlide } from "../crowd/useGlide.js";
import { memberName, solvers } from "../crowd/words.js";
import { useGame } from "../table/index.js";
import { tilesOf } from "./tiles.js";

/** @import { Party } from "../../session/partyTypes.js" */

/** More letters than this take two lines on a tile. */
const LONG_NAME = 11;
const SOLVES_SHOWN = 4;

/** @param {{party: Party}} props Boards fill, and solves land. */
export function Round({ party }) {
  const { standings } = party;
  const { room, boards } = useGame().view;
  const [before, after] = t("party-cracked", { share: "\0" }).split("\0");
  return (
    <>
      <section class="scene-side round-side">
        <Clock room={room} board={boards[0]} />
        <p role="status">
          {before}
          <strong>
            {t("party-of", { count: solvers(standings), players: standings.players })}
          </strong>
          {after}
        </p>
        <ol ref={useGlide()} class="solves" aria-label={t("show-solves")}>
          {standings.latest
            ?.slice(-SOLVES_SHOWN)
            .toReversed()
            .map((one) => (
              <li key={one.player}>
                <TeamMark team={one.team} /> <bdi class="one-line">{memberName(one)}</bdi>{" "}
                <small>{t("party-rows", { count: one.rows ?? 0 })}</small>
              </li>
            ))}
        </ol>
      </section>
      <section class="scene-main">
        <Wall tiles={tilesOf(party)} rules={party.settings.rules} />
        {standings.players === 0 && <h2>{t("party-empty")}</h2>}
      </section>
    </>
  );
}

/** @param {{tiles: import("./tiles.js").Tile[], rules: Party["settings"]["rules"]}} props */
function Wall({ tiles, rules }) {
  const columns = Math.max(2, Math.ceil(Math.sqrt(tiles.length * 0.8)));
  const lines = Math.max(3, Math.ceil(tiles.length / columns));
  const sizes = {
    "--columns": columns,
    "--lines": lines,
    "--rows": rules.rows,
    "--pegs": rules.pegs,
  };
  return (
    <ul class="wall" aria-label={t("show-boards")} style={sizes}>
      {tiles.map(({ key, name, team, rows, state }) => (
        <li key={key} data-state={state} data-peg={team}>
          {name && (
            <p class="one-line" data-long={name.length > LONG_NAME}>
              {name}
            </p>
          )}
          <TeamMark team={team} />
          <div role="img" aria-label={t(`list-state-${state}`, { count: rows })}>
            {state === "solved" ? (
              <b>
                <Icon name="check" /> {t("party-rows", { count: rows })}
              </b>
            ) : (
              <i style={{ "--filled": rows }} />
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
