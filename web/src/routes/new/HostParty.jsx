import "./new.css";
import { useState } from "preact/hooks";
import { addressFor } from "../../device/hiddenId.js";
import { hostedParty } from "../../device/hosted.js";
import { keepSetup, NEW_SETUP } from "../../device/setups.js";
import { yourClubs } from "../../device/yourClubs.js";
import { flawOf, requestFor, settled } from "../../features/setup/request.js";
import { SetupForm } from "../../features/setup/SetupForm.jsx";
import { isLive } from "../../game/parties.js";
import { clubPath } from "../../session/clubId.js";
import { createParty } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Switch } from "../../ui/fields.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../../ui/Page.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { useOpening } from "./useOpening.js";

/** @type {typeof NEW_SETUP} */
const NEW_HOMEWORK = { ...NEW_SETUP, settings: { ...NEW_SETUP.settings, pace: "relaxed" } };

/** @param {{asked: URLSearchParams}} props `party=relaxed` is homework, `like` names a hosted party to start from, and `club` its club. */
export function HostParty({ asked }) {
  const [setup, setSetup] = useState(
    () =>
      hostedParty(asked.get("like"))?.setup ??
      (asked.get("party") === "relaxed" ? NEW_HOMEWORK : NEW_SETUP),
  );
  const club = asked.get("club") ?? undefined;
  const clubTitle = yourClubs.get().find((one) => one.club === club)?.title;
  const [hidden, setHidden] = useState(false);
  const [problem, setProblem] = useState("");
  const { busy, open } = useOpening(setProblem);
  useTitle(t("group-many"));

  async function make() {
    const answer = await createParty({ ...requestFor(setup), club });
    if (answer.ok) keepSetup(settled(setup));
    return answer;
  }

  /** @param {Event} event */
  function create(event) {
    event.preventDefault();
    setProblem(flawOf(setup));
    if (!flawOf(setup)) open(make, (path) => addressFor(path, hidden && isLive(setup)));
  }

  const back = { href: club ? clubPath(club) : "/group", label: t("replay-back") };
  return (
    <Page title={t("group-many")} back={back}>
      <form class="stack create" onSubmit={create} onChange={() => setProblem("")}>
        <section class="card">
          {clubTitle && <p>{t("club-party-for", { title: clubTitle })}</p>}
          <SetupForm setup={setup} onChange={setSetup}>
            {isLive(setup) && (
              <Switch
                label={t("show-hideCode")}
                hint={t("prepare-hideCode-hint")}
                value={hidden}
                onChange={setHidden}
              />
            )}
          </SetupForm>
        </section>
        <div class="page-action">
          <Problem text={problem} />
          <Button submit kind="primary" busy={busy}>
            {t("prepare-create")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
