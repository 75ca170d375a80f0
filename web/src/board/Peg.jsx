import { pegFace } from "./describe.js";
import { pegLook, styleOf } from "./look.js";
import "./Peg.css";

/** @import { Peg as PegValue, Rules } from "../game/types.js" */

/** The outlines of pegs 1 to 9. The catalogue names them, as `shape-1` and so on. */
export const SHAPES = [
  "M12 22C5 17 1.5 13 1.5 8.5a5.5 5.5 0 0 1 10.5-2 5.5 5.5 0 0 1 10.5 2c0 4.5-3.5 8.5-10.5 13.5z",
  "M5 3h14q2 0 2 2v14q0 2-2 2H5q-2 0-2-2V5q0-2 2-2z",
  "M12 2l11 19H1z",
  "M12 1l3.5 7 7.5 1.2-5.4 5.5 1.2 7.6-6.8-3.5-6.8 3.5 1.2-7.6L1 9.2 8.5 8z",
  "M12 1c4 5 8 9 8 14a8 8 0 0 1-16 0c0-5 4-9 8-14z",
  "M2 12a10 10 0 1 0 20 0 10 10 0 1 0-20 0z",
  "M12 .8L22 12 12 23.2 2 12z",
  "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
  "M13 1.5A10.5 10.5 0 1 0 22 16 9 9 0 0 1 13 1.5z",
];

/** @param {string} style */
const isWritten = (style) => style === "numbers" || style === "letters";

/**
 * A picture of a peg in the style chosen on this device, as wide as the CSS variable --peg.
 * Whatever holds it gives it a name.
 * @param {{ peg: PegValue, rules?: Rules, label?: boolean }} props `label` overrules the setting.
 */
export function Peg({ peg, rules, label }) {
  const pegStyle = styleOf(peg, rules);
  const { labels, pegStyle: chosen } = pegLook();
  const written = isWritten(pegStyle);
  const labelled = written || isWritten(chosen) || (label ?? (labels && chosen === "colors"));
  return (
    <span
      class="peg"
      data-peg={peg}
      data-look={written ? "tile" : pegStyle}
      data-label={labelled ? pegFace(peg, rules) : undefined}
      aria-hidden="true"
    >
      {pegStyle === "shapes" && (
        <svg viewBox="0 0 24 24" aria-hidden="true">
          <path d={SHAPES[peg - 1]} />
        </svg>
      )}
    </span>
  );
}

/**
 * A hole, with its peg if it has one. Each new peg is a new element, so that it can drop in.
 * @param {{ peg: PegValue | null, rules?: Rules, offered?: PegValue }} props An empty one lights up if offered a peg.
 */
export function PegHole({ peg, rules, offered }) {
  return (
    <span class="peg-hole" data-peg={peg === null ? offered : undefined}>
      {peg !== null && <Peg key={peg} peg={peg} rules={rules} />}
    </span>
  );
}
