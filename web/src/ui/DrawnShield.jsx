import "./drawnShield.css";

/** A picture of the shield, as large as `--peg` makes it. */
export function DrawnShield() {
  return (
    <div class="drawn-shield" aria-hidden="true">
      <span>?</span>
      <span>?</span>
      <span>?</span>
      <span>?</span>
    </div>
  );
}
