import { useEffect } from "preact/hooks";
import { publicUrl } from "./device/cookie.js";
import { digest } from "./device/digest.js";
import { preferences } from "./device/preferences.js";
import { useKeeping } from "./features/history/keep.js";
import { HomeRoute } from "./routes/home/HomeRoute.jsx";
import { PlayRoute } from "./routes/play/PlayRoute.jsx";
import { t } from "./text/index.js";
import { DeadEnd } from "./ui/DeadEnd.jsx";
import { useStored } from "./ui/hooks.js";
import { lazy } from "./ui/lazy.jsx";
import { useAddress } from "./ui/router.js";
import { Toasts } from "./ui/Toasts.jsx";

const HistoryRoute = lazy(
  async () => (await import("./routes/history/HistoryRoute.jsx")).HistoryRoute,
);
const NewRoute = lazy(async () => (await import("./routes/new/NewRoute.jsx")).NewRoute);
const RoomRoute = lazy(async () => (await import("./routes/room/RoomRoute.jsx")).RoomRoute, {
  words: ["entrance"],
});

const OtherName = lazy(async () => (await import("./features/devices/OtherName.jsx")).OtherName, {
  Missing: () => null,
});

/** @type {[RegExp, import("preact").FunctionComponent<{address: URL}>][]} By path. */
const ROUTES = [
  [/^(\/join)?$/, HomeRoute],
  [/^\/play$/, PlayRoute],
  [/^\/(alone|friend|group|new|puzzle|watch)$/, NewRoute],
  [/^\/r\//i, RoomRoute],
  [/^\/c(\/|$)/i, lazy(async () => (await import("./routes/club/ClubRoute.jsx")).ClubRoute)],
  [/^\/pair$/, lazy(async () => (await import("./routes/pair/PairRoute.jsx")).PairRoute)],
  [/^\/daily\b/i, lazy(async () => (await import("./routes/daily/DailyRoute.jsx")).DailyRoute)],
  [/^\/about$/, lazy(async () => (await import("./routes/about/AboutRoute.jsx")).AboutRoute)],
  [/^\/g\//i, lazy(async () => (await import("./routes/replay/ReplayRoute.jsx")).ReplayRoute)],
  [/^\/learn$/, lazy(async () => (await import("./routes/learn/LearnRoute.jsx")).LearnRoute)],
  [/^\/puzzle\b/i, lazy(async () => (await import("./routes/puzzle/PuzzleRoute.jsx")).PuzzleRoute)],
  [/^\/ladder\b/i, lazy(async () => (await import("./routes/ladder/LadderRoute.jsx")).LadderRoute)],
  [/^\/link$/i, lazy(async () => (await import("./routes/link/LinkRoute.jsx")).LinkRoute)],
  [/^\/(history|records)$/, HistoryRoute],
];

const IDLE_MS = 1000;

const NotFound = () => <DeadEnd title={t("notFound-title")} text={t("notFound-text")} />;

export function App() {
  const address = useAddress();
  // Pegs read their look as they are drawn, which is cheaper than each of them listening.
  useStored(preferences);
  const elsewhere = useStored(publicUrl);
  const path = address.pathname.replace(/\/$/, "");
  const Route = ROUTES.find(([pattern]) => pattern.test(path))?.[1] ?? NotFound;
  useKeeping(Route !== RoomRoute);
  // As after a real page load, Tab and screen readers start again from the top.
  useEffect(() => {
    document.getElementById("screen")?.focus({ preventScroll: true });
  }, [address.pathname]);
  // Whoever has played before is a tap away from a door or their history, which take a while to start.
  useEffect(() => {
    if (Route !== HomeRoute || digest.get().count === 0) return;
    for (const next of [HistoryRoute, NewRoute]) setTimeout(next.preload, IDLE_MS);
  }, [Route]);
  return (
    <>
      {elsewhere && <OtherName url={elsewhere} />}
      <div id="screen" tabIndex={-1}>
        <Route address={address} />
      </div>
      <Toasts />
    </>
  );
}
