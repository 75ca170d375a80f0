import "./history.css";
import { useState } from "preact/hooks";
import { EarlierGamesOffer } from "../../features/history/EarlierGamesOffer.jsx";
import { t } from "../../text/index.js";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { useTitle } from "../../ui/hooks.js";
import { lazy } from "../../ui/lazy.jsx";
import { Loading, Page } from "../../ui/Page.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { GameList, PAGE } from "./GameList.jsx";
import { Keeping } from "./Keeping.jsx";
import { Statistics } from "./Statistics.jsx";
import { useGames } from "./useGames.js";

const KeptReplay = lazy(async () => (await import("./KeptReplay.jsx")).KeptReplay);

const TABS = /** @type {const} */ ([
  ["/history", "history-games"],
  ["/records", "history-statistics"],
]);

/**
 * The player's games at /history, and what they add up to at /records. Filters and the open game
 * are in the address, so that Back and a reload keep them.
 * @param {{address: URL}} props
 */
export function HistoryRoute({ address }) {
  const [shown, setShown] = useState(PAGE);
  const query = address.searchParams;
  const listing = address.pathname.startsWith("/history");
  const loaded = useGames(listing && !address.search);
  useTitle(t(listing ? "history-title" : "history-statistics"));
  const enough = loaded?.whole || (listing && !address.search);
  if (!loaded || !enough) return <Loading text={t("page-loading")} />;
  const { games, whole, failing } = loaded;

  if (query.has("game")) {
    const game = games.find(({ id }) => id === query.get("game"));
    const back = new URL(address);
    back.searchParams.delete("game");
    if (game) return <KeptReplay game={game} back={back.pathname + back.search} />;
    return <DeadEnd title={t("history-title")} text={t("history-gone")} />;
  }
  return (
    <Page title={t("history-title")}>
      <nav class="tabs" aria-label={t("history-title")}>
        {TABS.map(([path, name]) => (
          <a key={path} href={path} aria-current={address.pathname.startsWith(path) && "page"}>
            {t(name)}
          </a>
        ))}
      </nav>
      {failing && <Problem text={t("history-failing")} />}
      <EarlierGamesOffer />
      {listing ? (
        <GameList games={games} whole={whole} query={query} shown={shown} onShow={setShown} />
      ) : (
        <Statistics games={games} query={query} />
      )}
      {whole && <Keeping />}
    </Page>
  );
}
