import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../text/index.js";
import { Button } from "../ui/Button.jsx";
import { Notice } from "../ui/Notice.jsx";
import { DeadEnd } from "./DeadEnd.jsx";
import { Loading } from "./Page.jsx";

/** @import { FunctionComponent } from "preact" */

/** The network is down, or a new release replaced the file: either way a reload is the cure. */
const reload = () => location.reload();

/** @param {{failed: boolean}} props */
function MissingScreen({ failed }) {
  if (!failed) return <Loading text={t("page.loading")} />;
  return (
    <DeadEnd title={t("page.failed")} text={t("page.failedText")}>
      <Button kind="primary" onClick={reload}>
        {t("page.retry")}
      </Button>
    </DeadEnd>
  );
}

/** @param {{failed: boolean}} props */
function MissingPart({ failed }) {
  return (
    failed && <Notice text={t("page.failedText")} action={t("page.retry")} onAction={reload} />
  );
}

/**
 * A screen whose code is fetched when it is first shown.
 * @template {object} Props
 * @param {() => Promise<FunctionComponent<Props>>} load
 * @param {FunctionComponent<{failed: boolean}>} [Missing] Stands in until then.
 * @returns {FunctionComponent<Props>}
 */
export function lazy(load, Missing = MissingScreen) {
  /** @type {FunctionComponent<Props> | undefined} */
  let Screen;

  return function Lazy(props) {
    const [state, setState] = useState("loading");
    useLayoutEffect(() => {
      load().then(
        (loaded) => {
          Screen = loaded;
          setState("loaded");
        },
        () => setState("failed"),
      );
    }, []);

    return Screen ? <Screen {...props} /> : <Missing failed={state === "failed"} />;
  };
}

/**
 * The same for a part of a screen.
 * @template {object} Props
 * @param {() => Promise<FunctionComponent<Props>>} load
 */
export const lazyPart = (load) => lazy(load, MissingPart);
