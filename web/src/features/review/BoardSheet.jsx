import { SmallRow } from "../../board/Row.jsx";
import { t } from "../../text/index.js";
import { Sheet } from "../../ui/Sheet.jsx";
import { Grades } from "./Grades.jsx";

/** @import { ScoredRow } from "../../game/scoring.js" */

/**
 * Somebody's finished board, with its review.
 * @param {object} props
 * @param {string} props.title Whose it is.
 * @param {import("../../game/types.js").Rules} props.rules
 * @param {{rows: ScoredRow[], code?: number[] | null}} [props.board]
 * @param {string} [props.instead] Why there is no board. By default it is on its way.
 * @param {() => void} props.onClose
 * @param {import("preact").ComponentChildren} [props.children] Stands above the board.
 */
export function BoardSheet({ title, rules, board, instead, onClose, children }) {
  return (
    <Sheet title={title} onClose={onClose}>
      {children}
      {board?.code && <Revealed rules={rules} code={board.code} />}
      {board ? (
        <Grades key={JSON.stringify(board)} rules={rules} rows={board.rows} />
      ) : (
        <p class="muted" role="status">
          {instead ?? t("page-loading")}
        </p>
      )}
    </Sheet>
  );
}

/** @param {{rules: import("../../game/types.js").Rules, code: number[]}} props */
export const Revealed = ({ rules, code }) => (
  <p class="revealed">
    {t("review-code")} <SmallRow pegs={code} rules={rules} />
  </p>
);
