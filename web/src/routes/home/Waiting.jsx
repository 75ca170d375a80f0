import { useState } from "preact/hooks";
import { clubOfParty, yourClubs } from "../../device/yourClubs.js";
import { gamesLeftOut } from "../../device/yourGames.js";
import { titleOf } from "../../features/daily/words.js";
import { GameLine, Line } from "../../features/games/GameLine.jsx";
import { useYourGames } from "../../features/games/useYourGames.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";

/** As many as leave the three doors on a small phone's screen. */
const MOST_LINES = 4;

/** @typedef {ReturnType<typeof yourClubs.get>} Clubs */

/** @param {Clubs} clubs */
const linesOf = (clubs) => clubs.reduce((sum, { parties }) => sum + 1 + parties.length, 0);

/**
 * @param {Clubs} clubs
 * @param {number} count
 * @returns {Clubs} Those of the clubs and their parties that fill so many lines.
 */
function firstLines([club, ...others], count) {
  if (!club || count === 0) return [];
  const parties = club.parties.slice(0, count - 1);
  return [{ ...club, parties }, ...firstLines(others, count - 1 - parties.length)];
}

/** @param {{failed: boolean, clubs?: Clubs}} props It keeps their place, so that nothing moves under a finger. */
const Space = ({ clubs = [] }) => <div style={{ height: `${linesOf(clubs) * 3.125}rem` }} />;

const ClubLines = lazy(async () => (await import("../../features/club/ClubLines.jsx")).ClubLines, {
  Missing: Space,
});

/**
 * What waits for the player: games, an earlier daily code that still counts, and clubs.
 * @param {import("../../features/daily/useDaily.js").Daily} daily
 */
export function Waiting({ today, leftOpen, begun }) {
  const [all, showAll] = useState(false);
  const isCut = useStored(gamesLeftOut);
  const clubs = useStored(yourClubs);
  // A club's open parties stand under the club.
  const games = useYourGames().filter(({ id }) => !clubOfParty(id));
  const lines = [
    ...leftOpen.map((day) => (
      <Line
        key={day}
        href={`/daily/${day}`}
        title={titleOf(day, today)}
        detail={t(begun.has(day) ? "home-daily-unfinished" : "home-daily-stillCounts")}
      />
    )),
    ...games.map((game) => <GameLine key={game.id} game={game} all={games} />),
  ];
  const count = lines.length + linesOf(clubs);
  if (count === 0) return null;

  // The button that shows the rest takes a line. Games that are due come before clubs, but for the
  // first club and its first party.
  const isLong = count > MOST_LINES;
  const room = isLong && !all ? MOST_LINES - 1 : count;
  const due = leftOpen.length + games.filter((game) => game.yourMove || game.unseen).length;
  const shownClubs = firstLines(clubs, Math.max(room - due, clubs[0]?.parties.length ? 2 : 1));
  const shown = lines.slice(0, room - linesOf(shownClubs));
  return (
    <section class="home-waiting link-list" aria-label={t("games-title")}>
      {shown.length > 0 && <ul class="your-games">{shown}</ul>}
      {clubs.length > 0 && <ClubLines day={today} clubs={shownClubs} withParties />}
      {isCut && all && <p class="field-hint">{t("games-cut")}</p>}
      {isLong && (
        <button type="button" aria-expanded={all} onClick={() => showAll(!all)}>
          {t(all ? "games-fewer" : "games-all", { count })}
        </button>
      )}
    </section>
  );
}
