import "./reactions.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { preferences } from "../../device/preferences.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { seatName } from "../players/names.js";
import { useGame } from "../table/index.js";
import { EMOJI, REACTIONS } from "./emoji.js";

/** @import { OnlineSession, Reaction } from "../../session/types.js" */

const SHOWN_MS = 4000;
const SHOWN_AT_ONCE = 3;

/** The session to react in, or null if this player has muted reactions. */
function useAudience() {
  const { session } = useGame();
  return useStored(preferences).muteReactions ? null : /** @type {OnlineSession} */ (session);
}

/** @param {{onSent?: () => void}} props */
export function ReactionButtons({ onSent }) {
  const session = useAudience();
  if (!session) return null;
  return (
    <fieldset class="reaction-buttons" aria-label={t("react-title")}>
      {REACTIONS.map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={t(`react-${reaction}`)}
          title={t(`react-${reaction}`)}
          onClick={() => {
            session.react(reaction);
            onSent?.();
          }}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </fieldset>
  );
}

/** For a phone: one small button, which unfolds the six along the edge that it sits on. */
export function ReactionPicker() {
  const [open, setOpen] = useState(false);
  const toggle = useRef(/** @type {HTMLButtonElement | null} */ (null));

  function close() {
    setOpen(false);
    toggle.current?.focus();
  }

  if (!useAudience()) return null;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: hears Escape from the buttons inside
    <div class="reaction-picker" onKeyDown={(event) => event.key === "Escape" && close()}>
      <button
        ref={toggle}
        class="reaction-toggle"
        type="button"
        aria-label={t("react-open")}
        aria-expanded={open}
        onClick={() => setOpen(!open)}
      >
        <Icon name={open ? "close" : "smile"} />
      </button>
      {open && <ReactionButtons onSent={close} />}
    </div>
  );
}

/** The latest reactions and who sent them, each for a moment. */
export function ReactionFeed() {
  const session = useAudience();
  const { room } = useGame().view;
  const [shown, setShown] = useState(
    /** @type {{key: object, reaction: Reaction, sender: string}[]} */ ([]),
  );
  useEffect(
    () =>
      session?.onReaction(({ reaction, seat }) => {
        // A newer server may know more of them.
        if (!REACTIONS.includes(reaction)) return;
        const key = {};
        const sender = seat === null ? t("react-spectator") : seatName(room, seat);
        setShown((all) => [...all, { key, reaction, sender }].slice(-SHOWN_AT_ONCE));
        setTimeout(() => setShown((all) => all.filter((one) => one.key !== key)), SHOWN_MS);
      }),
    [session, room],
  );
  if (!session) return null;
  return (
    <div class="reaction-feed" role="log" aria-label={t("react-title")}>
      {shown.map(({ key, reaction, sender }) => (
        <p key={key}>
          <span role="img" aria-label={t(`react-${reaction}`)}>
            {EMOJI[reaction]}
          </span>
          <b class="one-line">{sender}</b>
        </p>
      ))}
    </div>
  );
}
