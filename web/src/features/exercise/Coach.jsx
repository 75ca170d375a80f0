/** @import { ComponentChildren } from "preact" */

/**
 * What the coach says, and under it whatever goes with that.
 * @param {{text: string, tone?: "good" | "bad", turn?: number, children?: ComponentChildren}} props
 *   A new `turn` has the same words read out again.
 */
export function Coach({ text, tone, turn, children }) {
  return (
    <div class="coach" data-tone={tone}>
      <p aria-live="polite">
        <span key={`${turn}/${text}`}>{text}</span>
      </p>
      {children}
    </div>
  );
}
