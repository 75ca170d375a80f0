import "./finale.css";
import { useEffect } from "preact/hooks";
import { Confetti } from "../../board/input/Confetti.jsx";
import { play, SOUNDS } from "../../device/sound.js";
import { t } from "../../text/index.js";
import { Icon } from "../../ui/Icon.jsx";
import { DecidingTime, Name, Ranking } from "../crowd/Ranking.jsx";
import { RoundSpread } from "../crowd/results.jsx";
import { byRank, meanText, TeamMark, TeamRanking } from "../crowd/teams.jsx";
import { memberName, resultsText, teamName } from "../crowd/words.js";
import { Revealed } from "../review/BoardSheet.jsx";
import { chime, useStages } from "./cues.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Results } from "./RoundResults.jsx" */

/** @typedef {{key: string | number, rank: number, name: string, who: ComponentChildren, score: ComponentChildren}} Step */

/** When the third, the second and the first place are revealed. */
const REVEAL_MS = [1500, 3200, 5400];
/** What fits beside the podium. */
const LINES = 10;

/** @param {string} name */
const longestWord = (name) => Math.max(...name.split(/[ -]/).map((word) => word.length));

/** @param {Results} props The podium is the teams', if there are any. */
export function Finale({ party, before, onOpen }) {
  const { top, teams } = party.standings;
  const steps = teams ? teamSteps(teams) : playerSteps(top, onOpen);
  const otherTeams = byRank(teams ?? []).slice(steps.length);
  // How the last round went is no part of the final standings.
  const totals = top.map((one) => ({ ...one, state: undefined }));
  const ranks = [3, 2, 1].filter((rank) => steps.some((step) => step.rank === rank));
  const revealed = useStages(REVEAL_MS.slice(0, ranks.length), Boolean(before));
  const done = revealed === ranks.length;
  useEffect(() => {
    if (before && revealed > 0) play(done ? SOUNDS.win : chime(revealed));
  }, [revealed]);

  return (
    <>
      <section class="scene-main finale">
        {steps.length === 0 && <h2>{t("why-nobody_solved")}</h2>}
        <ol class="podium" aria-label={t("party-final")}>
          {steps.map(({ key, rank, name, who, score }) => (
            <li key={key} data-rank={rank} style={{ "--longest-word": longestWord(name) }}>
              {ranks.indexOf(rank) < revealed && (
                <div class="podium-who">
                  {rank === 1 && !teams && <Icon name="trophy" />} {who} <p>{score}</p>
                </div>
              )}{" "}
              <b class="podium-step">{rank}</b>
            </li>
          ))}
        </ol>
        {before && done && steps.length > 0 && <Confetti />}
      </section>
      <section class="card scene-side" data-revealed={done}>
        {party.code && <Revealed rules={party.settings.rules} code={party.code} />}
        {(!done || !teams) && <p>{resultsText(party)}</p>}
        {(!done || !teams) && <RoundSpread party={party} />}
        {done && <TeamRanking teams={otherTeams} />}
        {done && (
          <Ranking
            players={totals.slice(0, LINES - otherTeams.length)}
            from={teams ? 0 : steps.length}
            onOpen={onOpen}
          />
        )}
      </section>
    </>
  );
}

/**
 * The first three of those who scored. Those who are level share a step's height.
 * @template {{points: number}} Entry
 * @param {Entry[]} ranked
 */
const placed = (ranked) => ranked.slice(0, 3).filter(({ points }) => points > 0);

/**
 * @param {import("../../session/partyTypes.js").Ranked[]} top
 * @param {Results["onOpen"]} onOpen
 * @returns {Step[]}
 */
const playerSteps = (top, onOpen) =>
  placed(top).map((one) => ({
    key: one.player,
    rank: one.rank,
    name: memberName(one),
    who: <Name name={memberName(one)} onOpen={() => onOpen(one)} />,
    score: (
      <>
        {t("seat-points", { count: one.points })} <DecidingTime player={one} among={top} />
      </>
    ),
  }));

/**
 * @param {import("../../session/partyTypes.js").Team[]} teams
 * @returns {Step[]}
 */
const teamSteps = (teams) =>
  placed(byRank(teams)).map((one) => ({
    key: one.team,
    rank: one.rank,
    name: teamName(one.team),
    who: (
      <>
        <TeamMark team={one.team} named /> <Name name={teamName(one.team)} />
      </>
    ),
    score: t("party-mean", { points: meanText(one, teams) }),
  }));
