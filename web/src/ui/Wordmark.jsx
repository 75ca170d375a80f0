/** The bowls of p, g, b and a, which hold a code of four pegs. */
const BOWLS = /** @type {const} */ ([
  [12, "#dc241f"],
  [60, "#1f4fe0"],
  [86, "#ffd312"],
  [145, "#12a04a"],
]);
const STROKES =
  "M3 14v28M27 23h18a9 9 0 1 0-2.6 6.4M69 14v19a9 9 0 0 1-15.5 6.2M77 4v28M102 14v18m0-9a9 9 0 0 1 8-9M113 23h18a9 9 0 1 0-2.6 6.4M154 14v18M162 4v28m12-18-10 9 10.5 9";

export function Wordmark() {
  return (
    <svg class="wordmark" viewBox="0 1 178 44" role="img" aria-label="Pegbreak">
      <g fill="none" stroke="currentColor" stroke-width="4" stroke-linecap="round">
        {BOWLS.map(([x, color]) => (
          <g key={x}>
            <circle cx={x} cy="23" r="9" fill={color} />
            <path d={`M${x - 3} 20.5l1.2-1`} stroke="#fffc" stroke-width="2.4" />
          </g>
        ))}
        <path d={STROKES} stroke-linejoin="round" />
      </g>
    </svg>
  );
}
