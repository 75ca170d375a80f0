import "./hintPager.css";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";

/**
 * Steps through the hints so far.
 * @param {{number: number, count: number, onShow: (number: number) => void}} props `number` is past
 *   the last while the coach talks of something else.
 */
export function HintPager({ number, count, onShow }) {
  if (count === 0 || (count === 1 && number === 1)) return null;
  return (
    <div class="hint-pager">
      <Button
        kind="quiet"
        icon="back"
        label={t("hint-earlier")}
        busy={number === 1}
        onClick={() => onShow(number - 1)}
      />
      <small>{number <= count && t("hint-number", { number, count })}</small>
      <Button
        kind="quiet"
        icon="forward"
        label={t("hint-later")}
        busy={number >= count}
        onClick={() => onShow(number + 1)}
      />
    </div>
  );
}
