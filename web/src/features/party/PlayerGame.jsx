/** A party as one of its players has it. */

import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Hopping } from "../../ui/Page.jsx";
import { Clock } from "../clock/Clock.jsx";
import { rulesText } from "../rules/summary.js";
import { NameField } from "../settings/NameField.jsx";
import * as Table from "../table/index.js";
import { statusOf } from "../table/status.js";
import { Ranking, RoundSpread } from "./results.jsx";
import { memberName, placeText, roundText, solvers } from "./words.js";

/** @import { Party } from "../../session/partyTypes.js" */
/** @typedef {{party: Party, you: NonNullable<Party["you"]>}} Props */

/** @param {Props} props */
export function PlayerGame({ party, you }) {
  const { view, wide } = Table.useGame();
  const [board] = view.boards;
  if (!you.board) return <Waiting party={party} you={you} />;

  const standings = <Ranking players={party.standings.top} you={you.player} />;
  const over = view.room.phase === "over";
  const chip = (
    <Table.Opener
      icon="trophy"
      label={String(you.points)}
      name={t("party-standings", { count: you.points })}
      sheet="standings"
    />
  );
  return (
    <Table.Root status={partyStatus(party, statusOf(view, board), board)}>
      <Table.Lead>
        <Table.Status>
          <Clock room={view.room} board={board} />
          {wide ? <Table.Aftermath /> : chip}
        </Table.Status>
        <Table.HelpOffer />
        {over && (
          <section class="card comparison">
            <h2>
              {t("party-compare", {
                count: solvers(party.standings),
                players: party.standings.players,
              })}
            </h2>
            <RoundSpread party={party} />
          </section>
        )}
        {party.standings.top.length > 0 && (
          <Table.SidePanel title={t("contest-standings")}>{standings}</Table.SidePanel>
        )}
      </Table.Lead>
      <Table.Stage />
      <Table.Trail>
        <Table.ReviewPanel />
        <Table.RulesPanel />
      </Table.Trail>
      <Table.NamedSheet name="standings" title={t("contest-standings")}>
        <p>{placeText(party) || t("party-count", { count: party.standings.players })}</p>
        {standings}
      </Table.NamedSheet>
    </Table.Root>
  );
}

/**
 * @param {Party} party
 * @param {import("../table/status.js").Status} own What any game would say of the board.
 * @param {import("../../session/types.js").BoardView} board
 * @returns {import("../table/status.js").Status}
 */
function partyStatus(party, own, { ending }) {
  const { kind, phase, standings } = party;
  if (!ending)
    return { ...own, title: kind === "party" ? roundText(party) : t("contest-guessing") };
  // The host may end a round before its clock does.
  const title = ending === "out_of_time" ? t("party-tooLate") : own.title;
  if (!party.code) {
    const count = Math.max(1, standings.players - standings.finished);
    return { title, detail: t("party-waitingFor", { count }) };
  }
  const detail = placeText(party);
  if (kind === "challenge") return { title, detail, final: true };
  const final = phase === "over";
  return { title, detail, final, note: t(final ? "crowd-party-over" : "party-nextSoon") };
}

/**
 * In the lobby, or after joining between two rounds.
 * @param {Props} props
 */
function Waiting({ party, you }) {
  const { title } = Table.useGame();
  const over = party.phase === "over";
  useTitle(title);
  return (
    <main class="centered party-wait">
      <DrawnShield />
      <h1>{t("party-in", { name: memberName(you) })}</h1>
      <p class="muted">{`${t("party-count", { count: party.standings.players })} · ${rulesText(party.settings)}`}</p>
      <p role="status">{t(over ? "crowd-party-over" : "party-waitingForHost")}</p>
      {!over && <Hopping />}
      {party.phase === "lobby" ? (
        <NameField />
      ) : (
        <Ranking players={party.standings.top} you={you.player} />
      )}
      <Button kind="quiet" href="/">
        {t("menu-home")}
      </Button>
      <AboutLink />
    </main>
  );
}
