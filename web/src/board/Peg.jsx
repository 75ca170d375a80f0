import "./Peg.css";

/** @import { Peg as PegValue } from "../game/types.js" */

/**
 * A picture of a peg, as wide as the CSS variable --peg. Whatever holds it gives it a name.
 * @param {{ peg: PegValue, label?: boolean }} props
 */
export function Peg({ peg, label = true }) {
  return (
    <span class="peg" data-peg={peg} data-label={label ? peg : undefined} aria-hidden="true" />
  );
}

/**
 * A hole, with its peg if it has one. Each new peg is a new element, so that it can drop in.
 * @param {{ peg: PegValue | null, label: boolean }} props
 */
export function Socket({ peg, label }) {
  return <span class="socket">{peg !== null && <Peg key={peg} peg={peg} label={label} />}</span>;
}
