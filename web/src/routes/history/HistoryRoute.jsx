import "./history.css";
import { useState } from "preact/hooks";
import { hostedParties } from "../../device/hosted.js";
import { EarlierGamesOffer } from "../../features/history/EarlierGamesOffer.jsx";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { useStored, useTitle } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";
import { Loading, Page } from "../../ui/Page.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { GameList, PAGE } from "./GameList.jsx";
import { HOSTED_PATH, HostedList, HostedResults } from "./Hosted.jsx";
import { Statistics } from "./Statistics.jsx";
import { useGames } from "./useGames.js";

const KeptReplay = lazy(async () => (await import("./KeptReplay.jsx")).KeptReplay);

const TABS = /** @type {const} */ ([
  ["/history", "history-games"],
  ["/records", "history-statistics"],
  [HOSTED_PATH, "hosted-title"],
]);

/**
 * The player's games at /history, what they add up to at /records, and the parties that they hosted.
 * Filters and what is open are in the address, so that Back and a reload keep them.
 * @param {{address: URL}} props
 */
export function HistoryRoute({ address }) {
  const [shown, setShown] = useState(PAGE);
  const query = address.searchParams;
  const listing = address.pathname.startsWith("/history");
  const loaded = useGames(listing && !address.search);
  const hosted = useStored(hostedParties);
  const tab = query.has("hosted") ? HOSTED_PATH : listing ? "/history" : "/records";
  useTitle(t(listing ? "home-history" : "history-statistics"));
  const enough = loaded?.whole || (listing && !address.search);
  if (!loaded || !enough) return <Loading text={t("page-loading")} />;
  const { games, whole, failing } = loaded;

  if (query.has("game")) {
    const game = games.find(({ id }) => id === query.get("game"));
    const back = new URL(address);
    back.searchParams.delete("game");
    if (game) return <KeptReplay game={game} back={back.pathname + back.search} />;
    return <DeadEnd title={t("home-history")} text={t("history-gone")} />;
  }
  const party = hosted.find(({ id }) => id === query.get("hosted"));
  if (party) return <HostedResults party={party} />;
  return (
    <Page
      title={t("home-history")}
      action={<Button kind="quiet" icon="devices" label={t("devices-title")} href="/link" />}
    >
      <nav class="tabs wood" aria-label={t("home-history")}>
        {TABS.filter(([path]) => path !== HOSTED_PATH || path === tab || hosted.length > 0).map(
          ([path, name]) => (
            <a key={path} href={path} aria-current={path === tab && "page"}>
              {t(name)}
            </a>
          ),
        )}
      </nav>
      {failing && <Problem text={t("history-notKept")} />}
      <EarlierGamesOffer />
      {tab === "/history" && (
        <GameList games={games} whole={whole} query={query} shown={shown} onShow={setShown} />
      )}
      {tab === "/records" && <Statistics games={games} query={query} />}
      {tab === HOSTED_PATH && <HostedList parties={hosted} />}
    </Page>
  );
}
