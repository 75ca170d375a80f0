/** A team has the colour and the shape of the peg with its number, and is named after both. */

import "./crowd.css";
import { SHAPES } from "../../board/Peg.jsx";
import { locale, t } from "../../text/index.js";
import { useGlide } from "./useGlide.js";
import { teamName } from "./words.js";

/** @import { Team } from "../../session/partyTypes.js" */

/** @param {{team?: number | null, named?: boolean}} props `named` if its name stands beside it. */
export function TeamMark({ team, named }) {
  if (!team) return null;
  return (
    <svg
      class="team-mark"
      viewBox="0 0 24 24"
      data-peg={team}
      role="img"
      aria-label={teamName(team)}
      aria-hidden={named}
    >
      <path d={SHAPES[team - 1]} />
    </svg>
  );
}

/** @param {{team: number}} props */
export const TeamName = ({ team }) => (
  <span class="team-name">
    <TeamMark team={team} named /> <span class="one-line">{teamName(team)}</span>
  </span>
);

/** @param {Team[]} teams Those that have players, best first. */
export const byRank = (teams) =>
  teams.filter(({ players }) => players > 0).sort((one, other) => one.rank - other.rank);

/**
 * A team's mean, with as many decimals as tell it from the others.
 * @param {Team} team
 * @param {Team[]} teams
 */
export function meanText({ points }, teams) {
  const close = teams.some(
    (other) => other.points !== points && other.points.toFixed(1) === points.toFixed(1),
  );
  const digits = close ? 2 : 1;
  const format = { minimumFractionDigits: digits, maximumFractionDigits: digits };
  return points.toLocaleString(locale(), format);
}

/** @param {{teams?: Team[] | null, yours?: number | null}} props */
export function TeamRanking({ teams, yours }) {
  const list = useGlide();
  if (!teams?.length) return null;
  const most = Math.max(1, ...teams.map(({ points }) => points));
  return (
    <ol ref={list} class="ranking team-ranking" aria-label={t("prepare-teams")}>
      {byRank(teams).map((one) => (
        <li
          key={one.team}
          data-peg={one.team}
          data-mine={one.team === yours}
          style={{ "--share": one.points / most }}
        >
          <span class="ranking-place">{one.rank}</span> <TeamName team={one.team} />{" "}
          <b role="img" aria-label={t("party-mean", { points: meanText(one, teams) })}>
            {meanText(one, teams)}
          </b>
        </li>
      ))}
    </ol>
  );
}
