import { useEffect, useState } from "preact/hooks";
import { t } from "../text/index.js";
import { Button } from "../ui/Button.jsx";
import { DeadEnd } from "./DeadEnd.jsx";
import { Loading } from "./Page.jsx";

/**
 * A screen whose code is fetched when it is first shown.
 * @template {object} Props
 * @param {() => Promise<import("preact").FunctionComponent<Props>>} load
 * @returns {import("preact").FunctionComponent<Props>}
 */
export function lazy(load) {
  /** @type {import("preact").FunctionComponent<Props> | undefined} */
  let Screen;

  return function Lazy(props) {
    const [state, setState] = useState("loading");
    useEffect(() => {
      load().then(
        (loaded) => {
          Screen = loaded;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);

    if (Screen) return <Screen {...props} />;
    if (state === "loading") return <Loading text={t("page.loading")} />;
    // The network is down, or a new release replaced the file: either way a reload is the cure.
    return (
      <DeadEnd title={t("page.failed")} text={t("page.failedText")}>
        <Button kind="primary" onClick={() => location.reload()}>
          {t("page.retry")}
        </Button>
      </DeadEnd>
    );
  };
}
