import "./help.css";
import { useEffect, useState } from "preact/hooks";
import { Clues } from "../../board/Clues.jsx";
import { pegFace } from "../../board/describe.js";
import { Peg } from "../../board/Peg.jsx";
import { RowClues } from "../../board/Row.jsx";
import { prefer, preferences } from "../../device/preferences.js";
import { clueKinds, score } from "../../game/scoring.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Choice } from "../../ui/fields.jsx";
import { Sheet } from "../../ui/Sheet.jsx";

/** @import { Scoring } from "../../game/types.js" */

const KINDS = /** @type {const} */ (["exact", "misplaced", "neither"]);
const GESTURES = /** @type {const} */ (["tap", "drag", "hold", "copy", "notes", "keys"]);
const CODE = [1, 2, 3, 4];
const EXAMPLES = /** @type {const} */ ([
  { guess: [1, 3, 5, 6], text: "help-example-plain" },
  { guess: [1, 1, 2, 2], text: "help-example-repeated" },
]);

/** @param {{scoring?: Scoring, onClose: () => void}} props Without a scoring it offers both. */
export function HowToPlay({ scoring: inUse, onClose }) {
  const [scoring, setScoring] = useState(inUse ?? "classic");
  const sticky = preferences.get().stickyColors;
  useEffect(() => prefer({ helpOffered: true }), []);

  return (
    <Sheet title={t("help-title")} onClose={onClose}>
      <p>{t("help-goal")}</p>
      {location.pathname !== "/learn" && (
        <Button icon="play" href="/learn">
          {t("help-learn")}
        </Button>
      )}
      {!inUse && (
        <Choice
          label={t("setup-scoring")}
          hideLabel
          value={scoring}
          options={[
            { value: "classic", label: t("help-classicClues") },
            { value: "per_peg", label: t("help-violetClues") },
          ]}
          onChange={setScoring}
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
            {t(`help-${kind}-${scoring}`)}
          </li>
        ))}
      </ul>
      <div class="help-examples">
        <Example pegs={CODE}>
          <strong>{t("help-code")}</strong>
        </Example>
        {EXAMPLES.map(({ guess, text }) => (
          <Example key={text} pegs={guess} caption={t(`${text}-${scoring}`)}>
            <RowClues
              rules={{ pegs: CODE.length, scoring }}
              row={{ pegs: [...guess], ...score(scoring, CODE, guess) }}
            />
          </Example>
        ))}
      </div>
      <p>{t("help-order")}</p>
      <p>{t(sticky ? "help-controls-sticky" : "help-controls")}</p>
      <dl class="help-list">
        {GESTURES.map((gesture) => (
          <div key={gesture}>
            <dt>{t(`gesture-${gesture}-name`)}</dt>
            <dd>{t(sticky && gesture === "tap" ? "gesture-tap-sticky" : `gesture-${gesture}`)}</dd>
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

/**
 * The examples call pegs by their numbers, which may be drawn as letters.
 * @param {string} text
 */
const asDrawn = (text) => text.replace(/\d/g, (digit) => pegFace(Number(digit)));

/** @param {{pegs: readonly number[], caption?: string, children: import("preact").ComponentChildren}} props */
function Example({ pegs, caption, children }) {
  return (
    <figure>
      <div
        class="help-row"
        role="img"
        aria-label={t(caption ? "help-guessIs" : "help-codeIs", { pegs: asDrawn(pegs.join(" ")) })}
      >
        <span class="help-lead">{children}</span>
        {pegs.map((peg, hole) => (
          <Peg key={hole} peg={peg} label />
        ))}
      </div>
      {caption && <figcaption>{asDrawn(caption)}</figcaption>}
    </figure>
  );
}
