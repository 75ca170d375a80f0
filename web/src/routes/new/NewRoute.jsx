import { useState } from "preact/hooks";
import { lastRoom } from "../../device/lastRoom.js";
import { preferences } from "../../device/preferences.js";
import { More } from "../../features/rules/More.jsx";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import {
  ListedSwitch,
  ModeChoice,
  PaceChoice,
  SettingsFields,
} from "../../features/rules/SettingsFields.jsx";
import { rulesText } from "../../features/rules/summary.js";
import { NameField } from "../../features/settings/NameField.jsx";
import { MODES } from "../../game/modes.js";
import { createRoom } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { CreateForm } from "./CreateForm.jsx";
import { HostParty } from "./HostParty.jsx";
import { PlayComputer } from "./PlayComputer.jsx";
import { SetChallenge } from "./SetChallenge.jsx";

/** @param {{address: URL}} props `?party`, `?challenge` or `?computer` in place of a room for people. */
export function NewRoute({ address }) {
  const asked = address.searchParams;
  if (asked.has("party")) return <HostParty asked={asked} />;
  if (asked.has("challenge")) return <SetChallenge />;
  return asked.has("computer") ? <PlayComputer /> : <ForPeople listed={asked.has("listed")} />;
}

/** @param {{listed: boolean}} props */
function ForPeople(props) {
  const [settings, setSettings] = useState(lastRoom.get().settings);
  const [listed, setListed] = useState(props.listed);

  /** @param {Partial<typeof settings>} changes */
  const change = (changes) => setSettings({ ...settings, ...changes });

  function make() {
    lastRoom.set({ settings });
    return createRoom({ settings, listed, name: preferences.get().name });
  }

  // Whatever is remembered behind "More" shows here, so that nothing comes as a surprise.
  const { asksWhoMakes } = MODES[settings.mode];
  const facts = [
    rulesText({ ...settings, pace: undefined }),
    asksWhoMakes && settings.first_maker === 1 && t("summary-theyMake"),
    listed && t("summary-listed"),
  ];
  return (
    <CreateForm
      title={t("create-title")}
      action={t("create-action")}
      rules={settings.rules}
      make={make}
    >
      <ModeChoice mode={settings.mode} onChange={change} />
      <PaceChoice settings={settings} onChange={change} />
      <NameField />
      <More summary={facts.filter(Boolean).join(" · ")}>
        <SettingsFields settings={settings} seat={0} onChange={change} />
        <ListedSwitch pace={settings.pace} value={listed} onChange={setListed} />
        <RulesForm rules={settings.rules} onChange={(rules) => change({ rules })} />
      </More>
    </CreateForm>
  );
}
