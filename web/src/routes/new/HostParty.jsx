import { useState } from "preact/hooks";
import { addressFor } from "../../device/hiddenCode.js";
import { hostedParty } from "../../device/hosted.js";
import { keepSetup, NEW_SETUP } from "../../device/setups.js";
import { flawOf, requestFor, settled } from "../../features/setup/request.js";
import { SetupForm } from "../../features/setup/SetupForm.jsx";
import { isLive, sortOf } from "../../game/parties.js";
import { createParty } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Switch } from "../../ui/fields.jsx";
import { CreateForm } from "./CreateForm.jsx";

/** @param {{asked: URLSearchParams}} props `like` names a hosted party to start from, and `club` its club. */
export function HostParty({ asked }) {
  const [setup, setSetup] = useState(() => hostedParty(asked.get("like"))?.setup ?? NEW_SETUP);
  const [hidden, setHidden] = useState(false);

  async function make() {
    const club = asked.get("club") ?? undefined;
    const answer = await createParty({ ...requestFor(setup), club });
    if (answer.ok) keepSetup(settled(setup));
    return answer;
  }

  return (
    <CreateForm
      title={t("home-party")}
      action={t(`crowd-${sortOf(setup.settings)}-create`)}
      rules={setup.settings.rules}
      flaw={flawOf(setup)}
      make={make}
      addressOf={(path) => addressFor(path, hidden && isLive(setup))}
    >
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
