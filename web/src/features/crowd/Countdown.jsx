import "./crowd.css";
import { useEffect } from "preact/hooks";
import { t } from "../../text/index.js";
import { useRedraw } from "../../ui/hooks.js";
import { roundText } from "./words.js";

/** @import { Party } from "../../session/partyTypes.js" */

/** @param {Party} party The seconds until its round begins, or 0. It renders again as each turns. */
export function useCountdown({ startsAt = 0, phase }) {
  const tick = useRedraw();
  const seconds = Math.max(0, Math.ceil((startsAt - performance.now()) / 1000));
  useEffect(() => {
    if (seconds === 0) return;
    const timer = setTimeout(tick, Math.ceil(startsAt - (seconds - 1) * 1000 - performance.now()));
    return () => clearTimeout(timer);
  });
  return phase === "playing" ? seconds : 0;
}

/** @param {{party: Party, seconds: number}} props */
export function Countdown({ party, seconds }) {
  return (
    <section class="countdown">
      <p role="status">{t("party-getReady", { round: roundText(party) })}</p>
      <b key={seconds} role="timer" data-peg={[3, 4, 1][seconds - 1] ?? 1}>
        {seconds}
      </b>
    </section>
  );
}
