import { useEffect, useState } from "preact/hooks";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Problem } from "../../ui/Problem.jsx";
import { personName, seatName } from "../players/names.js";
import { modeName, rulesText } from "../rules/summary.js";
import { LanguageSelect } from "../settings/LanguageSelect.jsx";
import { NameField } from "../settings/NameField.jsx";
import { ClueExample } from "./ClueExample.jsx";
import { makerText } from "./terms.js";
import { WelcomeFooter } from "./WelcomeFooter.jsx";

/** @import { Entrance } from "../../session/types.js" */

/**
 * @typedef {object} Entering
 * @property {import("../../game/types.js").Refusal | null} refusal Why the last try to enter failed.
 * @property {() => void} onLook Asks for a new `entrance`.
 * @property {(as: "player" | "spectator") => void} onEnter
 */

const LOOK_AGAIN_MS = 1500;

/**
 * Who invites the visitor to a room, and to what.
 * @param {{entrance: Entrance} & Entering} props
 */
export function Welcome(props) {
  const { room, offered, lost, problem } = props.entrance;
  const moving = offered !== undefined;
  const full = !moving && !room.seats.includes(null);
  const sitting = !moving && !full;
  // Only a newcomer to a game under way is invited to the one after it.
  const settings = ((sitting || room.phase !== "playing") && room.upcoming) || room.settings;
  const hasNicknames = room.listed || room.seats.some((player) => player?.nickname);
  const why = props.refusal ?? problem;
  return (
    <WelcomeCard title={titleOf(props.entrance)} full={full} {...props}>
      <About
        name={modeName(settings.mode)}
        text={t(`create-mode-${settings.mode}-hint`)}
        settings={settings}
        maker={sitting ? makerText(room, settings, room.seats.indexOf(null)) : ""}
      />
      {why && <Problem text={refusalText(why)} />}
      {lost && !moving && <p class="problem">{t(`lost-${lost}`)}</p>}
      {!moving && !room.joinable && <p>{t(full ? "welcome-full" : "welcome-underWay")}</p>}
      {sitting && (hasNicknames ? <p class="muted">{t("welcome-nickname")}</p> : <NameField />)}
    </WelcomeCard>
  );
}

/** @param {{name: string, text: string, settings: Parameters<typeof rulesText>[0], maker?: string}} props */
export function About({ name, text, settings, maker }) {
  return (
    <>
      <div aria-live="polite">
        <h2>{name}</h2>
        <p class="welcome-mode">{text}</p>
        <p class="field-hint">{rulesText(settings)}</p>
        {maker && <p class="field-hint">{maker}</p>}
      </div>
      <ClueExample rules={settings.rules} />
    </>
  );
}

/**
 * The choice between playing and watching. Nothing changes on the server until it is made, so
 * nothing is pushed here either: the card looks again for as long as it can be seen.
 * @param {{title: string, full: boolean, entrance: object, children: import("preact").ComponentChildren} & Entering} props
 */
export function WelcomeCard({ title, full, entrance, refusal, onLook, onEnter, children }) {
  const [entering, setEntering] = useState(false);
  useEffect(() => void (refusal && setEntering(false)), [refusal]);
  useEffect(() => {
    if (entering) return;
    const timer = setTimeout(() => document.hidden || onLook(), LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [entrance, entering]);
  useTitle(title);

  /** @param {"player" | "spectator"} as */
  function enter(as) {
    setEntering(true);
    onEnter(as);
  }

  /** @param {Event} event */
  function play(event) {
    event.preventDefault();
    if (!full && !entering) enter("player");
  }

  return (
    <main class="welcome">
      <LanguageSelect />
      <h1>{title}</h1>
      <form class="card" onSubmit={play}>
        {children}
        <div class="button-row">
          <Button
            kind={full ? "primary" : "plain"}
            busy={entering}
            onClick={() => enter("spectator")}
          >
            {t("listing-watch")}
          </Button>
          <Button submit kind={full ? "plain" : "primary"} busy={entering || full}>
            {t("welcome-play")}
          </Button>
        </div>
      </form>
      <WelcomeFooter />
    </main>
  );
}

/** @param {Entrance} entrance */
function titleOf({ room, offered }) {
  if (typeof offered === "number") return t("welcome-moving", { name: seatName(room, offered) });
  const host = room.seats[room.host ?? -1];
  return host?.named ? t("welcome-named", { name: personName(host) }) : t("welcome-title");
}
