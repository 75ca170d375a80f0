import { useState } from "preact/hooks";
import { addressFor } from "../../device/hiddenCode.js";
import { hostedParty } from "../../device/hosted.js";
import { keepSetup, NEW_SETUP } from "../../device/setups.js";
import { yourClubs } from "../../device/yourClubs.js";
import { flawOf, requestFor, settled } from "../../features/setup/request.js";
import { SetupForm } from "../../features/setup/SetupForm.jsx";
import { isLive, sortOf } from "../../game/parties.js";
import { clubPath } from "../../session/clubId.js";
import { createParty } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Switch } from "../../ui/fields.jsx";
import { CreateForm } from "./CreateForm.jsx";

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

  async function make() {
    const answer = await createParty({ ...requestFor(setup), club });
    if (answer.ok) keepSetup(settled(setup));
    return answer;
  }

  return (
    <CreateForm
      title={t("home-party")}
      action={t(`crowd-${sortOf(setup.settings)}-create`)}
      back={club ? { href: clubPath(club), label: t("replay-back") } : undefined}
      rules={setup.settings.rules}
      flaw={flawOf(setup)}
      make={make}
      addressOf={(path) => addressFor(path, hidden && isLive(setup))}
    >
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
    </CreateForm>
  );
}
