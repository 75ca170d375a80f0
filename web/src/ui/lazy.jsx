import { useLayoutEffect, useState } from "preact/hooks";
import { addWords, t } from "../text/index.js";
import { Button } from "./Button.jsx";
import { DeadEnd } from "./DeadEnd.jsx";
import { useOffline } from "./hooks.js";
import { Notice } from "./Notice.jsx";
import { Loading } from "./Page.jsx";
import { useBackToClose } from "./router.js";

/** @import { FunctionComponent } from "preact" */
/** @import { Part } from "../text/index.js" */

/**
 * What to say when lazy code fails to load. It offers a reload, which also fetches a new release,
 * but not while offline: the browser's error page could replace one that still plays.
 */
function useCure() {
  return useOffline()
    ? { text: t("page-offlineText") }
    : { text: t("page-failedText"), action: t("page-retry"), onAction: () => location.reload() };
}

/** @param {{failed: boolean}} props */
function MissingScreen({ failed }) {
  const { text, action, onAction } = useCure();
  if (!failed) return <Loading text={t("page-loading")} />;
  return (
    <DeadEnd title={t("page-failed")} text={text}>
      {action && (
        <Button kind="primary" onClick={onAction}>
          {action}
        </Button>
      )}
    </DeadEnd>
  );
}

/** @param {{onClose: () => void}} props */
function ComingSheet({ onClose }) {
  useBackToClose(onClose);
  return null;
}

/**
 * A part that can be closed is a sheet, and Back closes it even before it has come.
 * @param {{failed: boolean, onClose?: () => void}} props
 */
function MissingPart({ failed, onClose }) {
  const cure = useCure();
  return failed ? <Notice {...cure} /> : onClose && <ComingSheet onClose={onClose} />;
}

/**
 * Lazy code, with the words that a first visit does without.
 * @template T
 * @param {() => Promise<T>} load
 * @param {Part[]} [words]
 */
export const loadLater = async (load, words = ["entrance", "later"]) =>
  (await Promise.all([load(), ...words.map(addWords)]))[0];

/**
 * A screen whose code is fetched when it is first shown.
 * @template {object} Props
 * @param {() => Promise<FunctionComponent<Props>>} load
 * @param {{Missing?: FunctionComponent<{failed: boolean}>, words?: Part[]}} [options] `Missing`
 *   stands in until then.
 * @returns {FunctionComponent<Props> & {preload: () => Promise<boolean>}}
 */
export function lazy(load, { Missing = MissingScreen, words } = {}) {
  /** @type {FunctionComponent<Props> | undefined} */
  let Screen;

  async function preload() {
    Screen ??= await loadLater(load, words).catch(() => undefined);
    return Screen !== undefined;
  }

  /** @param {Props} props */
  function Lazy(props) {
    const [state, setState] = useState("loading");
    useLayoutEffect(() => {
      if (!Screen) preload().then((loaded) => setState(loaded ? "loaded" : "failed"));
    }, []);
    return Screen ? <Screen {...props} /> : <Missing {...props} failed={state === "failed"} />;
  }

  return Object.assign(Lazy, { preload });
}

/**
 * The same for a part of a screen.
 * @template {object} Props
 * @param {() => Promise<FunctionComponent<Props>>} load
 */
export const lazyPart = (load) => lazy(load, { Missing: MissingPart });
