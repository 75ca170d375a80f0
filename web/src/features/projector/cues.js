/** The show's sounds, and its timing. */

import { useEffect, useRef, useState } from "preact/hooks";
import { play, SOUNDS } from "../../device/sound.js";
import { useReducedMotion } from "../crowd/useGlide.js";
import { solvers } from "../crowd/words.js";

/** @import { Note } from "../../device/sound.js" */

/** Any run of these is a tune, however the arrivals and the solves fall. */
const SCALE = [523, 587, 659, 784, 880];

/**
 * @param {number} step
 * @returns {Note[]}
 */
export function chime(step) {
  const hertz = SCALE[step % SCALE.length];
  return [
    [hertz, 0, 0.25, 0.09],
    [hertz * 1.5, 0.08, 0.4, 0.07],
  ];
}

/**
 * @param {import("../../session/partyTypes.js").Party} party
 * @param {number} seconds Of the countdown.
 */
export function useCues({ phase, standings }, seconds) {
  const now = { phase, seconds, players: standings.players, solved: solvers(standings) };
  const heard = useRef(now);
  useEffect(() => {
    const was = heard.current;
    heard.current = now;
    if (seconds !== was.seconds) play([seconds ? [440, 0, 0.2, 0.12] : [880, 0, 0.7, 0.12]]);
    else if (phase === "between" && was.phase !== phase) play(SOUNDS.turn);
    else if (phase === "playing" && now.solved > was.solved) play(chime(now.solved));
    else if (phase === "lobby" && now.players > was.players) play(chime(now.players).slice(0, 1));
  });
}

/**
 * How many of these moments have passed since the scene began.
 * @param {number[]} moments In milliseconds.
 * @param {boolean} staged Otherwise all have, as where motion is reduced.
 */
export function useStages(moments, staged) {
  const [passed, setPassed] = useState(0);
  const atOnce = useReducedMotion() || !staged;
  useEffect(() => {
    if (atOnce) return;
    const timers = moments.map((moment, index) => setTimeout(setPassed, moment, index + 1));
    return () => timers.forEach(clearTimeout);
  }, [atOnce]);
  return atOnce ? moments.length : passed;
}
