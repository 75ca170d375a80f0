import "./link.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { readLinkCode } from "../../features/linking/code.js";
import { t } from "../../text/index.js";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";
import { navigate } from "../../ui/router.js";
import { FilePanel } from "./FilePanel.jsx";
import { Giving } from "./Giving.jsx";
import { Offer, Taking } from "./Taking.jsx";

/** @param {{address: URL}} props */
export function LinkRoute({ address: { hash } }) {
  useTitle(t("linking-title"));
  const [taking, setTaking] = useState(
    /** @type {{code: string, attempt: number} | null} */ (null),
  );
  useLayoutEffect(() => {
    if (hash) setTaking(null);
  }, [hash]);

  /** @param {string} code */
  function onCode(code) {
    setTaking({ code, attempt: (taking?.attempt ?? 0) + 1 });
    // The code is about to be spent, and has no place in the history.
    navigate("/link", { replace: true });
  }

  return (
    <Page title={t("linking-title")}>
      <div class="linking">
        {hash ? (
          <Offer code={readLinkCode(`/link${hash}`)} onCode={onCode} />
        ) : taking ? (
          <Taking key={taking.attempt} code={taking.code} onCode={onCode} />
        ) : (
          <Giving onCode={onCode} />
        )}
        <FilePanel />
      </div>
    </Page>
  );
}
