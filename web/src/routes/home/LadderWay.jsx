import { ladder } from "../../device/ladder.js";
import { t } from "../../text/index.js";
import { useStored } from "../../ui/hooks.js";
import { Way } from "./Way.jsx";

/** The ladder, and for whoever has begun it, the next stage. */
export function LadderWay() {
  const { total, next } = useStored(ladder);
  const number = total > 0 && next;
  const text = number
    ? t("home-ladderNext", { number })
    : t(total ? "home-ladderTop" : "home-ladderText");
  return (
    <div class="home-listed">
      <Way
        href={number ? `/ladder/${number}` : "/ladder"}
        icon="ladder"
        title={t("home-ladder")}
        text={text}
      />
      {total > 0 && (
        <a class="way home-listed-all" href="/ladder">
          <strong>{total}</strong> <small>{t("home-stars", { count: total })}</small>
        </a>
      )}
    </div>
  );
}
