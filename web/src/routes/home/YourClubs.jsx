import { yourClubs } from "../../device/yourClubs.js";
import { useDaily } from "../../features/daily/useDaily.js";
import { useStored } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";

/** Keeps the lines' place, so that nothing moves under a finger when they come. */
function Room() {
  const lines = yourClubs.get().reduce((sum, { parties }) => sum + 1 + parties.length, 0);
  return <div style={{ height: `${lines * 3.125}rem` }} />;
}

const Lines = lazy(async () => (await import("../../features/club/ClubLines.jsx")).ClubLines, {
  Missing: Room,
});

export function YourClubs() {
  const { today } = useDaily();
  return useStored(yourClubs).length > 0 ? <Lines today={today} withParties /> : null;
}
