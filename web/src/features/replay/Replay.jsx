import "./replay.css";
import { useState } from "preact/hooks";
import { Board } from "../../board/Board.jsx";
import { Legend } from "../../board/Legend.jsx";
import { trialPath } from "../../game/replayLink.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { Page } from "../../ui/Page.jsx";
import { Panel } from "../../ui/Panel.jsx";
import { ShareButton } from "../../ui/ShareButton.jsx";
import { usePublicAddress } from "../../ui/usePublicAddress.js";
import { Grades } from "../review/Grades.jsx";
import { replayShareText, shareHeading } from "../review/shareText.js";
import { rulesText } from "../rules/summary.js";
import { Steps } from "./Steps.jsx";
import { newsText, outcomeText } from "./words.js";

/**
 * A finished game as a whole page, to step through.
 * @param {object} props
 * @param {import("../../game/replayLink.js").FinishedGame} props.game
 * @param {string} [props.title] By default, how it ended.
 * @param {string} [props.back] By default, home.
 * @param {boolean} [props.covered] It starts before the first row, not after the last.
 * @param {string} [props.day] Of a daily code.
 * @param {boolean} [props.late] It was finished after that day.
 * @param {boolean} [props.spoils] Others may still play this code, so no link may hold it.
 * @param {string} [props.instead] Where they can play it.
 * @param {import("preact").ComponentChildren} [props.children] More about the game.
 */
export function Replay(props) {
  const { game, title = outcomeText(game), back, covered, children } = props;
  const { day, late, spoils, instead = `/daily/${day}` } = props;
  const { rules, rows, code, peeked, hinted } = game;
  const [shown, show] = useState(covered ? 0 : rows.length);
  const [asked, ask] = useState(false);
  // A game with no rows begins at its end, which must not give the code away.
  const ended = shown === rows.length && (shown > 0 || !covered);
  const seen = asked || ended ? code : null;
  const about = rulesText({ rules });
  const text = replayShareText(game, {
    heading: shareHeading(day, about),
    late,
    site: usePublicAddress(),
    instead: spoils ? instead : undefined,
  });
  useTitle(title);

  return (
    <Page title={title} back={back ? { href: back, label: t("replay-back") } : undefined}>
      <div class="replay">
        <div class="replay-about">
          <p class="field-hint">
            <span>{about}</span> {peeked && <b>{t("share-peeked")}</b>}{" "}
            {hinted && <b>{t("share-hinted")}</b>}
          </p>
          {children}
          {!code && <p class="field-hint">{t("replay-unseen")}</p>}
        </div>
        <div class="replay-player">
          <Board rules={rules} rows={rows.slice(0, shown)} code={seen}>
            {code && !ended && (
              <button
                type="button"
                class="board-key"
                title={t("replay-showCode")}
                aria-label={t("replay-showCode")}
                aria-pressed={asked}
                onClick={() => ask(!asked)}
              >
                <Icon name="eye" />
              </button>
            )}
          </Board>
          {rows.length > 0 && <Steps shown={shown} count={rows.length} onShow={show} />}
          <p class="visually-hidden" role="status">
            {newsText(game, shown, seen)}
          </p>
        </div>
        <div class="button-row replay-actions">
          {code && !spoils && (
            <Button kind="primary" href={trialPath({ ...game, code })}>
              {t("trial-title")}
            </Button>
          )}
          <ShareButton text={text} />
        </div>
        <Panel title={t("review-title")}>
          <Grades rules={rules} rows={rows} code={spoils ? null : code} shown={shown} />
          <Legend rules={rules} />
        </Panel>
      </div>
    </Page>
  );
}
