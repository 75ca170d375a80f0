import { useMemo, useState } from "preact/hooks";
import { PegHole } from "../../board/Peg.jsx";
import { rulesText } from "../../features/rules/summary.js";
import { KINDS, pegsOf } from "../../game/entry.js";
import { rulesKey } from "../../game/rules.js";
import { grouped } from "../../game/statistics.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DrawnShield } from "../../ui/DrawnShield.jsx";
import { Confirm } from "../../ui/Sheet.jsx";
import { Empty } from "./Empty.jsx";
import { Filter } from "./Filter.jsx";
import { isStillSecret } from "./secrecy.js";
import { deleteWithUndo } from "./useGames.js";
import { companyText, dateFormat, endingText, helpText, kindName, reasonText } from "./words.js";

/** @import { Kept } from "../../device/buckets.js" */

export const PAGE = 20;

/**
 * @param {{games: Kept[], whole: boolean, query: URLSearchParams, shown: number,
 *   onShow: (count: number) => void}} props
 */
export function GameList({ games, whole, query, shown, onShow }) {
  const [asking, setAsking] = useState(false);
  const byRules = useMemo(() => grouped(games, ({ rules }) => rulesKey(rules)), [games]);
  if (games.length === 0) return <Empty title={t("history-none")} text={t("history-noneText")} />;

  const kind = KINDS.find((one) => one === query.get("kind")) ?? "";
  const [rules, sameRules] = byRules.find(([key]) => key === query.get("rules")) ?? ["", games];
  const listed = kind ? sameRules.filter((game) => game.kind === kind) : sameRules;
  const count = listed.length;
  const dates = dateFormat({ dateStyle: "medium", timeStyle: "short" });
  const deleting = t("history-deleteThese");
  const kinds = KINDS.filter((one) => one === kind || games.some((game) => game.kind === one));
  return (
    <section class="card history-tray">
      <div class="history-filters">
        {kinds.length > 1 && (
          <Filter
            name="kind"
            label={t("history-kind")}
            value={kind}
            options={[["", t("history-anyKind")], ...kinds.map((one) => [one, kindName(one)])]}
          />
        )}
        {byRules.length > 1 && (
          <Filter
            name="rules"
            label={t("setup-title")}
            value={rules}
            options={[
              ["", t("history-anyRules")],
              ...byRules.map(([key, [game]]) => [key, rulesText(game)]),
            ]}
          />
        )}
      </div>
      <ol class="history-games" aria-label={t("history-games")}>
        {listed.slice(0, shown).map((game) => (
          <Game key={game.id} game={game} date={dates.format(game.at)} query={query} />
        ))}
      </ol>
      {count > shown && <Button onClick={() => onShow(shown * 2)}>{t("history-more")}</Button>}
      <div class="history-count">
        <p class="muted" role="status">
          {whole && t("history-count", { count })}
        </p>
        {whole && count > 1 && (
          <Button kind="quiet" onClick={() => setAsking(true)}>
            {deleting}
          </Button>
        )}
      </div>
      {asking && (
        <Confirm
          title={t("history-delete-title", { count })}
          text={t("history-delete-text")}
          action={deleting}
          onConfirm={() => deleteWithUndo(listed)}
          onClose={() => setAsking(false)}
        />
      )}
    </section>
  );
}

/** @param {{game: Kept, date: string, query: URLSearchParams}} props */
function Game({ game, date, query }) {
  const { id, role, ending, outcome } = game;
  const good = outcome ? outcome === "won" : role === "breaker" && ending === "solved";
  const [help, reason] = [helpText(game), reasonText(game)];
  return (
    <li>
      <a href={`/history?${new URLSearchParams([...query, ["game", id]])}`}>
        <LastRow game={game} />
        <span class="history-text">
          <strong data-good={good}>{endingText(game)}</strong> {help && <em>{help}</em>}{" "}
          {reason && <small>{reason}</small>}{" "}
          <small>{`${companyText(game)} · ${rulesText(game)}`}</small> <small>{date}</small>
        </span>
      </a>
      <Button
        kind="quiet"
        icon="bin"
        label={t("history-deleteOne", { date })}
        onClick={() => deleteWithUndo([game])}
      />
    </li>
  );
}

/** @param {{game: Kept}} props The shield hides it from a friend who has yet to play that code. */
function LastRow({ game }) {
  const { rules, guesses } = game;
  const pegs = pegsOf(guesses.at(-1) ?? "");
  return (
    <span class="history-row" style={{ "--pegs": rules.pegs }} aria-hidden="true">
      {isStillSecret(game) ? (
        <DrawnShield />
      ) : (
        Array.from({ length: rules.pegs }, (_, hole) => (
          <PegHole key={hole} peg={pegs[hole] ?? null} rules={rules} />
        ))
      )}
    </span>
  );
}
