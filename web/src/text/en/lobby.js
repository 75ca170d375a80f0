/** Setting a room up, finding one, and what goes on between its games. */
export const lobby = {
  "create.mode.duel": "Duel",
  "create.mode.duel.detail": "Two at once",
  "create.mode.duel.hint": "Each hides a code, and both break at once. Fewest rows wins.",
  "create.mode.race": "Race",
  "create.mode.race.detail": "Up to eight",
  "create.mode.race.hint": "Everyone breaks the same random code. Fewest rows wins.",
  "create.clock": "Clock",
  "create.clock.off": "Off",
  "create.clock.minutes": "{count} min",
  "create.clock.hint": "For each breaker. It runs only while they can move.",
  "create.listed": "List this room",
  "create.listed.hint": "Anyone can find it, to join or to watch.",
};
