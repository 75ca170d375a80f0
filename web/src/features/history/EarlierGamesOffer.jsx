import { syncState } from "../../device/syncState.js";
import { useStored } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";

const EarlierGames = lazy(async () => (await import("./Privacy.jsx")).EarlierGames, {
  Missing: () => null,
});

/** The question about an earlier release's history, whose code comes only if it is open. */
export function EarlierGamesOffer() {
  const { held, declined } = useStored(syncState);
  return held && !declined && <EarlierGames />;
}
