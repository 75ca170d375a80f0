import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { seatName } from "../../features/players/names.js";
import { useGame } from "../../features/table/index.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";

/** @import { LocalSession } from "../../session/local.js" */

/**
 * Asks for the device to be passed to a seat. The view beneath is the breaker's, with no code.
 * @param {{session: LocalSession, seat: number}} props
 */
export function Cover({ session, seat }) {
  const { room, boards } = useGame().view;
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const id = useId();
  const [{ phase, breaker, rows }] = boards;
  const params = { name: seatName(room, seat), other: seatName(room, breaker), row: rows.length };

  // The focus starts off the buttons, so that an Enter too many uncovers nothing.
  function show() {
    if (!dialog.current?.isConnected) return;
    dialog.current.showModal();
    dialog.current.querySelector("h2")?.focus();
  }
  useLayoutEffect(show, []);

  return (
    <dialog
      ref={dialog}
      class="cover"
      aria-labelledby={`${id}-title`}
      aria-describedby={`${id}-text`}
      onClose={show}
    >
      <div class="centered">
        <DrawnShield />
        <h2 id={`${id}-title`} tabIndex={-1}>
          {t("cover-title", params)}
        </h2>
        <p id={`${id}-text`} class="muted">
          {t(`cover-${phase === "setting" || phase === "clues" ? phase : "guessing"}`, params)}
        </p>
        <Button kind="primary" onClick={session.takeDevice}>
          {t("cover-take", params)}
        </Button>
        {phase === "clues" && (
          <Button kind="quiet" onClick={() => session.chooseClues("auto")}>
            {t("cover-auto")}
          </Button>
        )}
      </div>
      <Button kind="quiet" icon="home" label={t("menu-home")} href="/" />
    </dialog>
  );
}
