import "./crowd.css";
import { stopwatchText } from "../../text/duration.js";
import { t } from "../../text/index.js";
import { TeamMark } from "./teams.jsx";
import { useGlide } from "./useGlide.js";
import { memberName, stateText } from "./words.js";

/** @import { Ranked } from "../../session/partyTypes.js" */

/**
 * Standings. Where points are level, the time that decides is shown.
 * @param {object} props
 * @param {Ranked[]} props.players
 * @param {number} [props.from] How many of the first to leave out.
 * @param {string} [props.you]
 * @param {number} [props.rounds] In homework, how many each has to get through.
 * @param {(player: Ranked) => void} [props.onOpen] Shows a player's board.
 */
export function Ranking({ players, from = 0, you, rounds, onOpen }) {
  return (
    <ol ref={useGlide()} class="ranking" aria-label={t("contest-standings")}>
      {players.slice(from).map((one) => (
        <li key={one.player} data-mine={one.player === you}>
          <span class="ranking-place">{one.rank}</span> <TeamMark team={one.team} />
          <Name name={memberName(one)} onOpen={onOpen && (() => onOpen(one))} />{" "}
          <small class="muted">{stateText(one, rounds)}</small>{" "}
          <DecidingTime player={one} among={players} /> <Points count={one.points} />
        </li>
      ))}
    </ol>
  );
}

/** @param {{name: string, onOpen?: () => void}} props */
export const Name = ({ name, onOpen }) =>
  onOpen ? (
    <button type="button" class="ranking-name one-line" onClick={onOpen}>
      {name}
    </button>
  ) : (
    <bdi class="ranking-name one-line">{name}</bdi>
  );

/** @param {{count: number}} props */
export const Points = ({ count }) => (
  <b class="ranking-points" role="img" aria-label={t("seat-points", { count })}>
    {count}
  </b>
);

/** @typedef {Pick<Ranked, "points" | "time_ms">} Timed */

/** @param {{player: Timed, among: Timed[]}} props */
export function DecidingTime({ player, among }) {
  const level = among.filter(({ points }) => points === player.points).map((one) => one.time_ms);
  if (level.length < 2 || !player.time_ms) return null;
  const time = stopwatchText(player.time_ms, level);
  return (
    <small class="ranking-time" role="img" aria-label={t("party-time", { time })}>
      {time}
    </small>
  );
}
