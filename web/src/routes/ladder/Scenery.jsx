/** What the ladder climbs past: a meadow, clouds, and at last the night sky. */

import "./scenery.css";

const CLOUD = (
  <path class="cloud" d="M20 70a15 15 0 01-1-30 21 21 0 0139-10 16 16 0 0124 12 14 14 0 01-2 28z" />
);

const SPARKS = (
  <path
    fill="#fff3c4"
    d="M30 10q2 16 16 18-14 2-16 18-2-16-16-18 14-2 16-18zM76 46q1 9 9 10-8 1-9 10-1-9-9-10 8-1 9-10zM36 74q1 6 6 7-5 1-6 7-1-6-6-7 5-1 6-7z"
  />
);

const KITE = (
  <>
    <path d="M50 62q-18 10-6 18t-14 18" fill="none" stroke="#8a93a6" stroke-width="1.5" />
    <path d="M58 2l22 28-30 32-18-38z" fill="#ff5cb4" />
    <path d="M58 2l22 28-25-3zM50 62L32 24l23 3z" fill="#ffd312" />
  </>
);

const BALLOON = (
  <>
    <path d="M40 68l4 16M60 68l-4 16" stroke="#a9743c" stroke-width="1.5" />
    <path d="M40 70C10 44 16 2 50 2s40 42 10 68z" fill="#dc241f" />
    <path d="M45 70C30 44 32 2 50 2s20 42 5 68z" fill="#fff3d6" />
    <path d="M48 70C42 44 43 2 50 2s8 42 2 68z" fill="#dc241f" />
    <rect x="42" y="82" width="16" height="12" rx="3" fill="#a9743c" />
  </>
);

const BIRDS = (
  <path
    class="birds"
    d="M12 40q10-9 18 2 8-11 18-2M54 22q8-7 14 2 6-9 14-2M56 58q6-5 11 2 5-7 11-2"
  />
);

const SUN = (
  <g fill="#ffcf4a">
    <circle cx="50" cy="50" r="48" opacity="0.2" />
    <circle cx="50" cy="50" r="38" opacity="0.3" />
    <circle cx="50" cy="50" r="28" />
  </g>
);

const MOON = <path fill="#fff3c4" d="M56 14a36 36 0 1030 50 30 30 0 01-30-50z" />;

const PLANET = (
  <g transform="rotate(-18 50 50)">
    <ellipse cx="50" cy="50" rx="46" ry="12" fill="none" stroke="#ffe1a8" stroke-width="4" />
    <circle cx="50" cy="50" r="26" fill="#ff8614" />
    <path d="M4 50a46 12 0 0092 0" fill="none" stroke="#ffe1a8" stroke-width="4" />
  </g>
);

const ROCKET = (
  <g transform="rotate(24 50 50)">
    <path d="M43 72q7 34 14 0z" fill="#ffb02e" />
    <path d="M38 50L25 78l15-7h20l15 7-13-28z" fill="#dc241f" />
    <path d="M39 73C31 44 38 18 50 4c12 14 19 40 11 69z" fill="#f3f5fb" />
    <circle cx="50" cy="36" r="7" fill="#1f4fe0" />
  </g>
);

/** For each chapter and the top: one sight, and what fills the sky around it. */
const SIGHTS = [
  [KITE, CLOUD],
  [BIRDS, CLOUD],
  [BALLOON, CLOUD],
  [BIRDS, CLOUD],
  [SUN, CLOUD],
  [BALLOON, CLOUD],
  [MOON, SPARKS],
  [SPARKS, SPARKS],
  [PLANET, SPARKS],
  [ROCKET, SPARKS],
];

/** @param {{height: number}} props In chapters. */
export function Scenery({ height }) {
  const [sight, filling] = SIGHTS[height] ?? [SPARKS, SPARKS];
  return (
    <div class="scenery" aria-hidden="true">
      {[sight, filling, filling, filling, filling].map((drawing, index) => (
        <svg key={index} viewBox="0 0 100 100" aria-hidden="true">
          {drawing}
        </svg>
      ))}
    </div>
  );
}

/** @param {{children: string}} props What is written on it. */
export const Ground = ({ children }) => (
  <div class="climb-ground">
    <svg viewBox="0 0 100 20" preserveAspectRatio="none" aria-hidden="true">
      <path d="M0 6Q16-4 38 9T74 5t26 2v13H0z" opacity="0.5" />
      <path d="M0 15q25-4 50-3t50-1v9H0z" />
    </svg>
    <p>{children}</p>
  </div>
);

/** The player: a small peg with a face. */
export const Climber = () => (
  <svg class="climber" viewBox="0 0 40 44" aria-hidden="true">
    <path d="M14 34v7M26 34v7M6 24l-4-9M34 24l4-9" class="climber-limbs" />
    <circle cx="20" cy="21" r="15" fill="#ffd312" stroke="#8a5a00" stroke-width="1.5" />
    <path d="M15 17v2.5M25 17v2.5M14.5 25q5.5 6 11 0" class="climber-face" />
  </svg>
);
