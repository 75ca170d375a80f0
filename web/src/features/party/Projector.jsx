/** A party for a whole room to read. Until a round ends, nothing here helps with its code. */

import "./projector.css";
import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Hopping } from "../../ui/Page.jsx";
import { forThisSite, usePublicAddress } from "../../ui/usePublicAddress.js";
import { Bars } from "../charts/Spread.jsx";
import { Clock } from "../clock/Clock.jsx";
import { rulesText } from "../rules/summary.js";
import { useGame } from "../table/index.js";
import { Podium, Ranking, Revealed, RoundSpread } from "./results.jsx";
import { memberName, roundText, solvers } from "./words.js";

/** @import { Party } from "../../session/partyTypes.js" */

const SCENES = { lobby: Lobby, playing: Round, between: Between, over: Finale };

/** @param {number} count Names shrink so that a class fits. Of a larger crowd, the latest do. */
const scaleFor = (count) => Math.max(0.6, Math.min(1.2, Math.sqrt(14 / count)));

/** @param {{party: Party, children?: import("preact").ComponentChildren}} props The host's controls. */
export function Projector({ party, children }) {
  const Scene = SCENES[party.phase];
  const { title } = useGame();
  useTitle(title);
  return (
    <main class="projector" data-phase={party.phase}>
      <header>
        <Button kind="quiet" icon="home" label={t("menu-home")} href="/" />
        <AboutLink brief />
        <h1>
          {party.phase === "lobby"
            ? "Pegbreak"
            : party.phase === "over"
              ? t("party-final")
              : roundText(party)}
        </h1>
        {(party.phase === "playing" || party.phase === "between") && <WayIn party={party} />}
      </header>
      <Scene party={party} />
      {children}
    </main>
  );
}

/** @param {{party: Party}} props */
function WayIn({ party: { id, locked } }) {
  const address = usePublicAddress().replace(/^https?:\/\//, "");
  return (
    <div class="way-in" data-locked={locked}>
      <p>
        <span>{locked ? t("party-locked") : t("party-joinAt", { address })}</span>{" "}
        <strong translate={false}>{id}</strong>
      </p>
      <img src={forThisSite(`/api/rooms/${id}/qr.svg`)} alt={t("invite-qr-play")} />
    </div>
  );
}

/** @param {{party: Party}} props */
function Lobby({ party }) {
  const { players, arrivals = [] } = party.standings;
  return (
    <>
      <section class="card scene-main">
        <WayIn party={party} />
      </section>
      <section class="scene-side">
        <h2 aria-live="polite">
          {players ? t("party-count", { count: players }) : t("party-empty")}
        </h2>
        <p class="muted">{`${t("party-rounds", { count: party.settings.rounds })} · ${rulesText(party.settings)}`}</p>
        {players === 0 && <Hopping />}
        <ul class="arrivals" style={{ "--scale": scaleFor(arrivals.length) }}>
          {arrivals.toReversed().map((one) => (
            <li key={one.player} class="one-line" dir="auto">
              {memberName(one)}
            </li>
          ))}
        </ul>
      </section>
    </>
  );
}

/** @param {{party: Party}} props */
function Round({ party: { standings, settings } }) {
  const { room, boards } = useGame().view;
  const bars = standings.playing.slice(0, settings.rules.rows).map((count, index) => ({
    count,
    label: String(index + 1),
    text: t("party-onRow", { count, row: index + 1 }),
  }));
  const [before, after] = t("party-cracked", { share: "\0" }).split("\0");
  return (
    <>
      <section class="scene-main scene-count">
        <Clock room={room} board={boards[0]} />
        <p role="status">
          {before}
          <strong>
            {t("party-of", { count: solvers(standings), players: standings.players })}
          </strong>
          {after}
        </p>
      </section>
      <section class="card scene-side">
        <h2>{t("party-progress")}</h2>
        <Bars name={t("party-progress")} bars={bars} />
      </section>
    </>
  );
}

/** @param {{party: Party}} props */
function Between({ party }) {
  return (
    <>
      <section class="card scene-main">
        <Revealed party={party} />
        <h2>{t("spread-name")}</h2>
        <RoundSpread party={party} />
      </section>
      <section class="card scene-side">
        <Ranking players={party.standings.top} />
      </section>
    </>
  );
}

/** @param {{party: Party}} props */
function Finale({ party }) {
  const { top } = party.standings;
  const placed = top.slice(0, 3).filter(({ points }) => points > 0);
  return (
    <>
      <section class="scene-main">
        {placed.length > 0 ? <Podium top={placed} /> : <h2>{t("why-nobody_solved")}</h2>}
      </section>
      <section class="card scene-side">
        <Revealed party={party} />
        <RoundSpread party={party} />
        <Ranking players={top.slice(placed.length)} />
      </section>
    </>
  );
}
