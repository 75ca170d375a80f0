import "./help.css";
import { useEffect, useState } from "preact/hooks";
import { Clues } from "../../board/Clues.jsx";
import { gameText, pegFace } from "../../board/describe.js";
import { Peg } from "../../board/Peg.jsx";
import { RowClues } from "../../board/Row.jsx";
import { prefer, preferences } from "../../device/preferences.js";
import { BULLS_AND_COWS, DEFAULT_RULES, isDigits, VIOLET } from "../../game/rules.js";
import { clueKinds, score } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** @import { Rules } from "../../game/types.js" */

const KINDS = /** @type {const} */ (["exact", "misplaced", "neither"]);
const CODE = [1, 2, 3, 4];
const GAMES = { classic: DEFAULT_RULES, violet: VIOLET, bulls: BULLS_AND_COWS };

/** @param {Rules} rules */
function examplesFor(rules) {
  const plain = { guess: [1, 3, 5, 6], text: t(`help-example-plain-${rules.scoring}`) };
  const repeated = { guess: [1, 1, 2, 2], text: t(`help-example-repeated-${rules.scoring}`) };
  if (!isDigits(rules)) return rules.distinct ? [plain] : [plain, repeated];
  return [
    { ...plain, text: t("help-example-bull") },
    { guess: [4, 0, 2, 1], text: t("help-example-cows") },
  ];
}

/** @param {{rules?: Rules, onClose: () => void}} props Without rules it offers a choice. */
export function HowToPlay({ rules: inUse, onClose }) {
  const [game, setGame] = useState(/** @type {keyof typeof GAMES} */ ("classic"));
  const rules = inUse ?? GAMES[game];
  const { scoring } = rules;
  /** @param {import("../../text/index.js").TextKey} key */
  const say = (key) => gameText(rules, key);
  const sticky = preferences.get().stickyColors;
  const gestures = [
    [t("gesture-tap-name"), t(sticky ? "gesture-tap-sticky" : "gesture-tap")],
    [t("gesture-drag-name"), t("gesture-drag")],
    [t("gesture-hold-name"), t("gesture-hold")],
    [t("tool-notes"), t("gesture-notes")],
    ["?", t("gesture-keys")],
  ];
  useEffect(() => prefer({ helpOffered: true }), []);

  return (
    <Sheet title={t("help-title")} onClose={onClose}>
      <p>{say("help-goal")}</p>
      {rules.distinct && !isDigits(rules) && <p>{t("error-repeated_in_guess")}</p>}
      {rules.strict && <p>{t("help-strict")}</p>}
      {location.pathname !== "/learn" && (
        <Button icon="play" href="/learn">
          {t("help-learn")}
        </Button>
      )}
      {!inUse && (
        <Choice
          label={t("setup-scoring")}
          hideLabel
          value={game}
          options={[
            { value: "classic", label: t("help-classicClues") },
            { value: "violet", label: t("preset-violet") },
            { value: "bulls", label: t("preset-bulls") },
          ]}
          onChange={setGame}
        />
      )}
      <ul class="help-kinds">
        {KINDS.map((kind) => (
          <li key={kind}>
            <Clues
              kinds={clueKinds(scoring).includes(kind) ? [kind] : []}
              scoring={scoring}
              room={1}
            />
            {say(`help-${kind}-${scoring}`)}
          </li>
        ))}
      </ul>
      <div class="help-examples">
        <Example rules={rules} pegs={CODE}>
          <strong>{t("review-code")}</strong>
        </Example>
        {examplesFor(rules).map(({ guess, text }) => (
          <Example key={text} rules={rules} pegs={guess} caption={text}>
            <RowClues
              rules={{ pegs: CODE.length, scoring }}
              row={{ pegs: [...guess], ...score(scoring, CODE, guess) }}
            />
          </Example>
        ))}
      </div>
      <p>{t("help-order")}</p>
      <p>{say(sticky ? "help-controls-sticky" : "help-controls")}</p>
      <dl class="help-list">
        {gestures.map(([name, effect]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{effect}</dd>
          </div>
        ))}
      </dl>
      <p>{t("help-points")}</p>
      <Button kind="primary" onClick={onClose}>
        {t("help-done")}
      </Button>
    </Sheet>
  );
}

/** @param {{rules: Rules, pegs: readonly number[], caption?: string, children: import("preact").ComponentChildren}} props */
function Example({ rules, pegs, caption, children }) {
  /** @param {string} text It calls pegs by their numbers, which may be drawn as letters. */
  const asDrawn = (text) => text.replace(/\d/g, (digit) => pegFace(Number(digit), rules));
  return (
    <figure>
      <div
        class="help-row"
        role="img"
        aria-label={t(caption ? "help-guessIs" : "help-codeIs", { pegs: asDrawn(pegs.join(" ")) })}
      >
        <span class="help-lead">{children}</span>
        {pegs.map((peg, hole) => (
          <Peg key={hole} peg={peg} rules={rules} label />
        ))}
      </div>
      {caption && <figcaption>{asDrawn(caption)}</figcaption>}
    </figure>
  );
}
