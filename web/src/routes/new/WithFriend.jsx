import { useState } from "preact/hooks";
import { FRIEND_MODES, lastRoom } from "../../device/lastRoom.js";
import { preferences } from "../../device/preferences.js";
import { TwoPlayersWay } from "../../features/games/LocalWays.jsx";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import { ListedSwitch, SettingsFields } from "../../features/rules/SettingsFields.jsx";
import { modeName, optionsText, rulesText } from "../../features/rules/summary.js";
import { RulesLine } from "../../features/setup/RulesLine.jsx";
import { MODES } from "../../game/modes.js";
import { createRoom } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Choice } from "../../ui/fields.jsx";
import { useStored } from "../../ui/hooks.js";
import { Way } from "../../ui/Way.jsx";
import { Door, Tray } from "./Door.jsx";
import { ListedRooms } from "./ListedRooms.jsx";
import { useOpening } from "./useOpening.js";

/** @param {{listed: boolean, watching: boolean}} props `watching` puts the listed rooms first. */
export function WithFriend({ listed, watching }) {
  return (
    <Door title={t("door-friend")}>
      {watching && <ListedRooms evenIfNone />}
      <ByLink listed={listed} />
      <Tray>
        <TwoPlayersWay />
        <Way
          href="/pair"
          icon="random"
          title={t("friend-stranger")}
          text={t("friend-stranger-text")}
          online
        />
      </Tray>
      {!watching && <ListedRooms />}
    </Door>
  );
}

/** @param {{listed: boolean}} props */
function ByLink(props) {
  const { settings } = useStored(lastRoom);
  const [listed, setListed] = useState(props.listed);
  const { open } = useOpening();

  /** @param {Partial<typeof settings>} pace */
  const invite = (pace) => () =>
    open(() =>
      createRoom({ settings: { ...settings, ...pace }, listed, name: preferences.get().name }),
    );

  // Whatever is remembered shows here, so that nothing comes as a surprise.
  const facts = [
    rulesText(settings),
    MODES[settings.mode].asksWhoMakes && settings.first_maker === 1 && t("summary-theyMake"),
    listed && t("summary-listed"),
  ];
  return (
    <Tray>
      <Choice
        label={t("create-mode")}
        hideLabel
        value={settings.mode}
        options={FRIEND_MODES.map((value) => ({ value, label: modeName(value) }))}
        hint={t(`create-mode-${settings.mode}-hint`)}
        onChange={(mode) => lastRoom.set({ settings: { ...settings, mode } })}
      />
      <Way
        look="lit"
        icon="link"
        title={t("create-pace-live")}
        text={t("friend-live")}
        online
        onClick={invite({})}
      />
      <Way
        icon="calendar"
        title={t("create-pace-relaxed")}
        text={t("friend-relaxed")}
        online
        onClick={invite({ pace: "relaxed", clock: null })}
      />
      <RulesLine
        summary={facts.filter(Boolean).join(" · ")}
        chosen={settings}
        onChoose={(chosen) => lastRoom.set({ settings: chosen })}
      >
        {(draft, change) => (
          <RulesForm
            rules={draft.rules}
            summary={optionsText(draft)}
            onChange={(rules) => change({ rules })}
          >
            <SettingsFields settings={draft} seat={0} onChange={change} />
            <ListedSwitch pace="live" value={listed} onChange={setListed} />
          </RulesForm>
        )}
      </RulesLine>
    </Tray>
  );
}
