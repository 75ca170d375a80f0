/** A party as one of its players has it. */

import { useEffect } from "preact/hooks";
import { isLive } from "../../game/parties.js";
import { dateText } from "../../text/date.js";
import { factsText, sentencesText, t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Hopping } from "../../ui/Page.jsx";
import { Clock } from "../clock/Clock.jsx";
import { Countdown, useCountdown } from "../crowd/Countdown.jsx";
import { RoundSpread } from "../crowd/results.jsx";
import { TeamName } from "../crowd/teams.jsx";
import { memberName, placeText, resultsText, teamName, termsText } from "../crowd/words.js";
import { NameField } from "../settings/NameField.jsx";
import * as Table from "../table/index.js";
import { statusOf } from "../table/status.js";
import { Standings } from "./Standings.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Party } from "../../session/partyTypes.js" */
/** @typedef {{party: Party, you: NonNullable<Party["you"]>, offer: ComponentChildren}} Props */

/** @param {Props & {onNextRound: () => void, children: ComponentChildren}} props They follow a board's end. */
export function PlayerGame({ party, you, offer, onNextRound, children }) {
  const { view, wide, closeSheet } = Table.useGame();
  const [board] = view.boards;
  const seconds = useCountdown(party);
  // Nothing that was open stands between a player and a new round.
  useEffect(closeSheet, [view.room.game]);
  if (!you.board) return <Waiting party={party} you={you} offer={offer} />;
  if (seconds > 0) {
    return (
      <main class="centered">
        <Countdown party={party} seconds={seconds} />
      </main>
    );
  }

  const hasNext = view.room.game < party.round;
  const compares = view.room.phase === "over" && (isLive(party) || party.settings.rounds === 1);
  const onward = (
    <>
      <Table.Aftermath />
      {hasNext && (
        <Button kind="primary" onClick={onNextRound}>
          {t("homework-next")}
        </Button>
      )}
      {board.ending && !hasNext && children}
    </>
  );
  const chip = (
    <Table.Opener
      icon="trophy"
      label={String(you.points)}
      name={t("party-standings", { count: you.points })}
      sheet="standings"
    />
  );
  return (
    <Table.Root status={partyStatus(party, view)}>
      <Table.Lead>
        <Table.Status>
          <Clock room={view.room} board={board} />
          {wide ? onward : chip}
        </Table.Status>
        {offer}
        {!wide && board.ending && view.room.phase !== "over" && children}
        <Table.HelpOffer />
        {compares && (
          <section class="card comparison">
            <h2>{resultsText(party)}</h2>
            <RoundSpread party={party} />
          </section>
        )}
        {party.standings.top.length > 0 && (
          <Table.SidePanel title={t("contest-standings")}>
            <Identity you={you} />
            <Standings party={party} />
          </Table.SidePanel>
        )}
      </Table.Lead>
      <Table.Stage />
      <Table.Trail onward={onward}>
        <Table.ReviewPanel />
        <Table.RulesPanel />
      </Table.Trail>
      <Table.NamedSheet name="standings" title={t("contest-standings")}>
        <p>{placeText(party) || t("games-players", { count: party.standings.players })}</p>
        <Identity you={you} />
        <Standings party={party} />
      </Table.NamedSheet>
    </Table.Root>
  );
}

/**
 * @param {Party} party
 * @param {import("../../session/types.js").View} view
 * @returns {import("../table/status.js").Status}
 */
function partyStatus(party, view) {
  const { phase, standings, settings, closes } = party;
  const [{ ending }] = view.boards;
  const own = statusOf(view, view.boards[0]);
  const round = t("party-round", { round: view.room.game, rounds: settings.rounds });
  if (!ending) {
    return { ...own, title: isLive(party) || settings.rounds > 1 ? round : t("contest-guessing") };
  }
  // The host may end a round before its clock does.
  const title = ending === "out_of_time" ? t("party-tooLate") : own.title;
  if (view.room.game < party.round) {
    return { title, detail: round, note: t("homework-closes", { date: dateText(closes ?? 0) }) };
  }
  if (!party.code) {
    const count = Math.max(1, standings.players - standings.finished);
    return { title, detail: t("party-waitingFor", { count }) };
  }
  const detail = placeText(party);
  if (!isLive(party)) return { title, detail, final: true };
  const final = phase === "over";
  const team = standings.teams?.find((one) => one.team === party.you?.team);
  const notes = [
    team && t("party-teamPlace", { team: teamName(team.team), rank: team.rank }),
    t(final ? "party-over" : "party-nextSoon"),
  ];
  const placed = team ?? party.you;
  const won = final && placed?.rank === 1 && placed.points > 0;
  const note = sentencesText(notes.map((note) => note ?? ""));
  return { title: won ? t("winner-mine") : title, detail, final, won, note };
}

/** @param {Pick<Props, "you">} props What the others know this player by, besides their name. */
function Identity({ you }) {
  if (!you.team && !you.nickname) return null;
  return (
    <div class="party-identity">
      {you.nickname && <p>{t("party-nickname", { name: memberName(you) })}</p>}
      {you.team && (
        <p>
          {t("party-yourTeam")} <TeamName team={you.team} />
        </p>
      )}
    </div>
  );
}

/**
 * In the lobby, or after joining between two rounds.
 * @param {Props} props
 */
function Waiting({ party, you, offer }) {
  const { title } = Table.useGame();
  const { phase, locked, settings, standings } = party;
  useTitle(title);
  return (
    <main class="centered party-wait">
      {offer}
      <DrawnShield />
      <section class="card">
        <h1>{you.nickname ? t("party-in-unnamed") : t("party-in", { name: memberName(you) })}</h1>
        <Identity you={you} />
        <p class="muted">
          <b>{factsText([title, t("games-players", { count: standings.players })])}</b>
          <br />
          {termsText(settings)}
        </p>
        <p role="status">{t(phase === "over" ? "party-over" : "party-waitingForHost")}</p>
        {phase !== "over" && <Hopping />}
        {phase === "lobby" ? !locked && !you.renamed && <NameField /> : <Standings party={party} />}
      </section>
      <footer>
        <Button kind="quiet" href="/">
          {t("menu-home")}
        </Button>
        <AboutLink />
      </footer>
    </main>
  );
}
