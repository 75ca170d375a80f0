import "./pair.css";
import { useEffect } from "preact/hooks";
import { useSearch } from "../../features/pairing/useSearch.js";
import { playPath } from "../../session/localAddress.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { DeadEnd } from "../../ui/DeadEnd.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Hopping } from "../../ui/Page.jsx";
import { navigate } from "../../ui/router.js";

/** Each way out replaces this screen, or going Back would begin another search. */
const INSTEAD = { replace: true };

/** The wait for a stranger. */
export function PairRoute() {
  const { link, problem, found, playComputer, enter } = useSearch();
  useTitle(t("pairing-looking"));
  useEffect(() => {
    if (found) enter(INSTEAD);
  }, [!found]);

  if (link === "refused" && problem) {
    return <DeadEnd title={t("friend-stranger")} text={refusalText(problem)} />;
  }
  const trouble = problem ? refusalText(problem) : link === "lost" && t("link-unreachable");
  return (
    <main class="centered pairing">
      <Hopping />
      <h1>{t("pairing-looking")}</h1>
      <p class="muted" role="status">
        {trouble || t(playComputer ? "pairing-nobody" : "pairing-about")}
      </p>
      <Button icon="play" onClick={() => navigate(playPath("solo"), INSTEAD)}>
        {t("pairing-meanwhile")}
      </Button>
      <Button kind="quiet" onClick={() => navigate("/", INSTEAD)}>
        {t("ui-cancel")}
      </Button>
      <div class="pairing-offer">
        {playComputer && (
          <Button kind="primary" icon="computer" onClick={playComputer}>
            {t("pairing-computer")}
          </Button>
        )}
      </div>
    </main>
  );
}
