/** A party as a show for a whole room. Until a round ends, nothing here helps with its code. */

import "./projector.css";
import { useRef, useState } from "preact/hooks";
import { isIdHidden } from "../../device/hiddenId.js";
import { prefer, preferences } from "../../device/preferences.js";
import { roundsKnown } from "../../game/parties.js";
import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { useStored, useTitle } from "../../ui/hooks.js";
import { wayToClub } from "../club/ClubButton.jsx";
import { Countdown, useCountdown } from "../crowd/Countdown.jsx";
import { roundText } from "../crowd/words.js";
import { useGame } from "../table/index.js";
import { useCues } from "./cues.js";
import { Finale } from "./Finale.jsx";
import { Lobby } from "./Lobby.jsx";
import { Round } from "./Round.jsx";
import { RoundResults } from "./RoundResults.jsx";
import { Talk } from "./Talk.jsx";
import { WayIn } from "./WayIn.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Member, Party } from "../../session/partyTypes.js" */

/**
 * @param {object} props
 * @param {Party} props.party
 * @param {ComponentChildren} props.offer
 * @param {(hidden: boolean) => void} props.onHideCode
 * @param {ComponentChildren} props.children The host's controls.
 */
export function Projector({ party, offer, onHideCode, children }) {
  const { phase, round, standings } = party;
  const seconds = useCountdown(party);
  const [talk, setTalk] = useState(/** @type {{round: number, player?: Member} | null} */ (null));
  const ended = phase === "between" || phase === "over";
  const talking = ended && talk?.round === round;
  // A round's results are a surprise once: for whoever saw it end, and not after talking it through.
  const before = useRef(
    /** @type {{round: number, standings: Party["standings"]} | null} */ (null),
  );
  const latest = useRef(standings);
  if (phase === "playing" && before.current?.round !== round) {
    before.current = { round, standings: latest.current };
  }
  if (talking) before.current = null;
  latest.current = standings;
  useTitle(useGame().title);
  useCues(party, seconds);

  /** @param {Member} [player] */
  const open = (player) => setTalk({ round, player });
  const results = { party, before: before.current?.standings, onOpen: open };
  const scene = talking ? "talk" : seconds > 0 ? "countdown" : phase;
  return (
    <main class="projector" data-scene={scene}>
      <header>
        <hgroup>
          <h1 class="one-line" style={{ "--letters": headingOf(party).length }}>
            {headingOf(party)}
          </h1>
          {party.title && phase !== "lobby" && <p class="one-line">{party.title}</p>}
        </hgroup>
        {(phase === "playing" || phase === "between") && <WayIn party={party} />}
      </header>
      {scene === "lobby" && <Lobby party={party} />}
      {scene === "countdown" && <Countdown party={party} seconds={seconds} />}
      {scene === "playing" && <Round party={party} />}
      {scene === "between" && <RoundResults {...results} />}
      {scene === "over" && <Finale {...results} />}
      {talking && <Talk party={party} player={talk.player} onClose={() => setTalk(null)} />}
      <footer>
        <Tools club={wayToClub(party)} onHideCode={onHideCode} />
        <div class="show-controls">
          {ended && roundsKnown(party) > 0 && standings.players > 0 && (
            <Button
              icon={talking ? "trophy" : "hint"}
              onClick={() => (talking ? setTalk(null) : open())}
            >
              {t(talking ? "contest-standings" : "talk-title")}
            </Button>
          )}
          {children}
        </div>
        {offer}
      </footer>
    </main>
  );
}

/** @param {Party} party */
function headingOf(party) {
  if (party.phase === "lobby") return party.title || "Pegbreak";
  return party.phase === "over" ? t("party-final") : roundText(party);
}

function toggleFullScreen() {
  const toggled = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  toggled.catch(() => {});
}

/**
 * What concerns only this screen.
 * @param {{club: ReturnType<typeof wayToClub>, onHideCode: (hidden: boolean) => void}} props
 */
function Tools({ club, onHideCode }) {
  const { sound } = useStored(preferences);
  const hidden = isIdHidden();
  return (
    <div class="show-tools">
      <Button
        kind="quiet"
        icon={club ? "back" : "home"}
        label={t("menu-home")}
        href="/"
        {...club}
      />
      <Button
        kind="quiet"
        icon={sound ? "sound" : "mute"}
        label={t(sound ? "show-mute" : "show-unmute")}
        onClick={() => prefer({ sound: !sound })}
      />
      <Button
        kind="quiet"
        icon={hidden ? "hide" : "eye"}
        label={t(hidden ? "show-showCode" : "show-hideCode")}
        onClick={() => onHideCode(!hidden)}
      />
      {document.fullscreenEnabled && (
        <Button
          kind="quiet"
          icon="expand"
          label={t("show-fullScreen")}
          onClick={toggleFullScreen}
        />
      )}
      <AboutLink brief />
    </div>
  );
}
