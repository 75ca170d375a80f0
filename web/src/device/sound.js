/** The game's sounds, synthesised: no file to fetch. */

import { afterPaint } from "./paint.js";
import { preferences } from "./preferences.js";

/** @typedef {[hertz: number, start: number, length: number, volume: number]} Note In seconds. */

/** In step with the clues as they pop in. */
const CLUE_STEP = 0.13;
/** A sound that could not start by now is dropped, rather than played out of place. */
const LATE_MS = 400;

/**
 * @param {number[]} pitches
 * @param {number} step
 * @param {number} length
 * @returns {Note[]}
 */
const run = (pitches, step, length, start = 0) =>
  pitches.map((hertz, index) => [hertz, start + index * step, length, 0.09]);

/** @satisfies {Record<string, Note[]>} */
export const SOUNDS = {
  place: [
    [392, 0, 0.07, 0.14],
    [1250, 0, 0.025, 0.05],
  ],
  remove: [[262, 0, 0.08, 0.11]],
  pin: run([784, 1175], 0.05, 0.07),
  lock: [
    [220, 0, 0.09, 0.16],
    [294, 0.05, 0.1, 0.12],
  ],
  win: run([523, 659, 784, 1047, 1319], 0.1, 0.7, 0.15),
  loss: run([392, 330, 262], 0.22, 0.6, 0.15),
  turn: run([659, 880], 0.16, 0.7),
};

/**
 * A high note for each exact clue and a lower one for each misplaced; a dull one for none.
 * @param {import("../game/types.js").Clues} clues
 * @returns {Note[]}
 */
export function clueNotes({ exact, misplaced }) {
  const pitches = [...Array(exact).fill(880), ...Array(misplaced).fill(587)];
  return run(pitches.length > 0 ? pitches : [196], CLUE_STEP, 0.16, 0.14);
}

/** @type {AudioContext | undefined} */
let context;
let touched = false;

/** Browsers allow sound only after a gesture, and take it away when the phone locks. */
async function wake() {
  // A context that has stopped is resumed at once, because Safari allows that only during the gesture.
  if (!context) await afterPaint();
  if (!preferences.get().sound || !touched) return null;
  try {
    context ??= new AudioContext();
    if (context.state !== "running") await context.resume();
    return context;
  } catch {
    return null;
  }
}

function onGesture() {
  touched = true;
  if (context?.state !== "running") wake();
}

for (const gesture of ["pointerup", "keydown"]) addEventListener(gesture, onGesture, true);

/** @param {Note[]} notes */
export async function play(notes) {
  if (notes.length === 0) return;
  const asked = performance.now();
  await afterPaint();
  const audio = await wake();
  if (!audio || performance.now() - asked > LATE_MS) return;
  for (const [frequency, start, length, volume] of notes) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, at)
      .linearRampToValueAtTime(volume, at + 0.004)
      .exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(envelope).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}
