import "./climb.css";
import "./rungs.css";
import "../../board/Peg.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameText } from "../../board/describe.js";
import { ladder } from "../../device/ladder.js";
import { CHAPTERS, isOpen, STAGES } from "../../game/ladder.js";
import { isDigits, symbolsOf } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored, useTitle } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { Climber, Ground, Scenery } from "./Scenery.jsx";
import { Stars, Tally } from "./Stars.jsx";

/** @import { Stage } from "../../game/ladder.js" */

/** @typedef {{stars: number[], next?: number}} Progress */

/** The colour of each chapter's pegs. */
const PEGS = [3, 1, 2, 7, 6, 4, 5, 1, 3, 4];
/** How far each stage of a chapter stands from the middle, in steps. The last leads straight up. */
const SWAY = [0, -1, 0.5, -0.5, 1, 0];

/** @param {Stage["chapter"]} chapter */
const stagesOf = (chapter) => STAGES.filter((stage) => stage.chapter === chapter);

/** @param {Stage["chapter"]} chapter */
const lookOf = (chapter) => ({
  "data-chapter": chapter,
  "data-peg": PEGS[CHAPTERS.indexOf(chapter) % PEGS.length],
});

/**
 * @param {Stage["chapter"]} chapter
 * @param {number[]} stars
 */
function tallyOf(chapter, stars) {
  const stages = stagesOf(chapter);
  return {
    count: stages.reduce((sum, { number }) => sum + stars[number], 0),
    most: 3 * stages.length,
  };
}

/** The whole ladder, from the ground up. It opens at the next stage. */
export function Climb() {
  const progress = useStored(ladder);
  const { total, next, stars } = progress;
  const most = 3 * STAGES.length;
  const page = useRef(/** @type {HTMLElement | null} */ (null));
  useTitle(t("home-ladder"));
  /** @param {string} selector */
  const show = (selector) =>
    page.current?.querySelector(selector)?.scrollIntoView({ block: "center" });
  useLayoutEffect(() => {
    // A newcomer starts from the ground, where the stars are explained.
    show(total === 0 ? ".climb-ground" : "[aria-current=step]");
  }, [next]);

  return (
    <main class="climb" ref={page}>
      <header class="climb-bar wood">
        <Button kind="quiet" icon="back" label={t("menu-home")} href="/" />
        <h1>{t("home-ladder")}</h1>
        <Tally count={total} most={most} />
      </header>
      {next && (
        <div class="climb-action">
          <Button kind="primary" icon="play" href={`/ladder/${next}`}>
            {t("ladder-play", { number: next })}
          </Button>
        </div>
      )}
      <nav class="climb-index wood" aria-label={t("ladder-chapters")}>
        {CHAPTERS.map((chapter) => (
          <button
            key={chapter}
            type="button"
            {...lookOf(chapter)}
            aria-current={STAGES[(next ?? 0) - 1]?.chapter === chapter}
            onClick={() => show(`section[data-chapter=${chapter}] .rung:nth-child(2)`)}
          >
            {t(`ladder-name-${chapter}`)} <Tally {...tallyOf(chapter, stars)} />
          </button>
        ))}
      </nav>
      <div class="climb-sky">
        <Ground>{t("ladder-about")}</Ground>
        {CHAPTERS.map((chapter, index) => (
          <Chapter key={chapter} chapter={chapter} index={index} progress={progress} />
        ))}
        <div class="climb-top" data-reached={stars[STAGES.length] > 0}>
          <Scenery height={CHAPTERS.length} />
          <p>{t(total === most ? "ladder-top-all" : "ladder-top", { count: most - total })}</p>
          <span class="climb-trophy">
            {!next && <Climber />}
            <Icon name="trophy" />
          </span>
        </div>
      </div>
    </main>
  );
}

/** @param {{chapter: Stage["chapter"], index: number, progress: Progress}} props */
function Chapter({ chapter, index, progress }) {
  const stages = stagesOf(chapter);
  return (
    <section class="chapter" {...lookOf(chapter)}>
      <Scenery height={index} />
      <header data-climbed={index === 0 || progress.stars[stages[0].number - 1] > 0}>
        <div class="chapter-sign wood">
          <small>{t("ladder-chapter", { number: index + 1 })}</small>
          <h2>{t(`ladder-name-${chapter}`)}</h2>
          <Tally {...tallyOf(chapter, progress.stars)} />
          <p>{t(`ladder-idea-${chapter}`)}</p>
        </div>
      </header>
      <ol>
        {stages.map((stage, step) => (
          <Rung key={stage.number} stage={stage} step={step} {...progress} />
        ))}
      </ol>
    </section>
  );
}

/** @param {{stage: Stage, step: number} & Progress} props */
function Rung({ stage, step, stars, next }) {
  const { number, rules, par } = stage;
  const open = isOpen(stage, stars);
  const [sway, onward] = [SWAY[step] ?? 0, SWAY[step + 1] ?? 0];
  const Tag = open ? "a" : "span";
  const { pegs, colors, rows } = rules;
  return (
    <li
      class="rung"
      style={{ "--sway": sway, "--lean": onward - sway }}
      data-climbed={stars[number] > 0}
      data-side={sway > 0 || (sway === 0 && onward >= 0) ? "left" : "right"}
    >
      <Tag
        class="rung-stage"
        href={open ? `/ladder/${number}` : undefined}
        aria-current={number === next && "step"}
      >
        {number === next && <Climber />}
        <span class="visually-hidden">{t("ladder-stage", { number })}</span>{" "}
        <span class="rung-peg" data-puzzle={!par} aria-hidden="true">
          {number}
          {!(open && par) && <Icon name={open ? "puzzle" : "lock"} />}
        </span>
        <span class="rung-label">
          <b>{par ? t("party-rows", { count: rows }) : t("ladder-puzzle")}</b>{" "}
          {gameText(rules, "ladder-size", { pegs, colors })}
          {!isDigits(rules) && (
            <span class="rung-colors">
              {symbolsOf(rules).map((peg) => (
                <i key={peg} data-peg={peg} />
              ))}
            </span>
          )}
        </span>{" "}
        {open ? (
          <Stars count={stars[number]} />
        ) : (
          <span class="visually-hidden">{t("ladder-locked")}</span>
        )}
      </Tag>
    </li>
  );
}
