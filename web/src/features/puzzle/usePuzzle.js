import { useLayoutEffect, useState } from "preact/hooks";

/** @import { Pause, Puzzle } from "../../game/puzzles.js" */

/** About one frame. */
const SLICE_MS = 16;

/**
 * Null while it is being made, which is done in slices so that the page goes on answering.
 * @param {(pause: Pause) => Promise<Puzzle>} make
 */
export function usePuzzle(make) {
  const [puzzle, setPuzzle] = useState(/** @type {Puzzle | null} */ (null));
  useLayoutEffect(() => {
    let resumed = performance.now();
    async function pause() {
      if (performance.now() - resumed < SLICE_MS) return;
      await new Promise((resume) => setTimeout(resume));
      resumed = performance.now();
    }
    const start = resumed;
    make(pause).then((made) => {
      // `make bench-browser` reads this.
      performance.measure("puzzle", { start });
      setPuzzle(made);
    });
  }, []);
  return puzzle;
}
