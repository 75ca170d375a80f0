import "./setup.css";
import { useState } from "preact/hooks";
import { gameText, nameWithKey, pegNames } from "../../board/describe.js";
import { isShortcut, nameOf, pegFor } from "../../board/input/keys.js";
import { Peg } from "../../board/Peg.jsx";
import { checkCode, symbolsOf } from "../../game/rules.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useEvents } from "../../ui/hooks.js";
import { Problem } from "../../ui/Problem.jsx";

/**
 * Takes a code on a screen that a whole room can see: it shows only how many pegs are in.
 * @param {object} props
 * @param {import("../../game/types.js").Rules} props.rules
 * @param {boolean} [props.open] Nobody else is looking, so the pegs may show.
 * @param {string} props.action
 * @param {(code: number[]) => void} props.onDone
 * @param {import("preact").ComponentChildren} [props.children]
 */
export function CoveredCode({ rules, open, action, onDone, children }) {
  const [code, setCode] = useState(/** @type {number[]} */ ([]));
  const problem = checkCode(rules, code);
  /** @param {number} peg */
  const add = (peg) => setCode((now) => [...now, peg].slice(0, rules.pegs));
  const undo = () => setCode((now) => now.slice(0, -1));

  useEvents(["keydown"], (event) => {
    const press = /** @type {KeyboardEvent} */ (event);
    if (isShortcut(press)) return;
    const key = nameOf(press);
    const peg = pegFor(rules, key);
    if (peg !== undefined) add(peg);
    if (key === "Backspace") undo();
    const onAction = /** @type {Element} */ (event.target).closest(".button-row");
    if (key !== "Enter" || problem || onAction) return;
    event.preventDefault();
    onDone(code);
  });

  return (
    <>
      {!open && <p class="muted">{t("party-covered")}</p>}
      <div class="covered-code" role="status">
        <span class="visually-hidden">
          {t("party-covered-count", { count: code.length, pegs: rules.pegs })}
          {open && ` ${pegNames(code, rules)}`}
        </span>
        {Array.from({ length: rules.pegs }, (_, hole) =>
          open && hole < code.length ? (
            <Peg key={hole} peg={code[hole]} rules={rules} />
          ) : (
            <i key={hole} data-filled={hole < code.length} />
          ),
        )}
      </div>
      <div class="covered-colors">
        {symbolsOf(rules).map((peg) => (
          <button
            key={peg}
            type="button"
            aria-label={nameWithKey(peg, rules)}
            onClick={() => add(peg)}
          >
            <Peg peg={peg} rules={rules} label />
          </button>
        ))}
      </div>
      {problem === "repeated_color" && <Problem text={gameText(rules, "tip-repeated")} />}
      {children}
      <div class="button-row">
        <Button icon="undo" busy={code.length === 0} onClick={undo}>
          {t("tool-undo")}
        </Button>
        <Button kind="primary" busy={problem !== null} onClick={() => onDone(code)}>
          {action}
        </Button>
      </div>
    </>
  );
}
