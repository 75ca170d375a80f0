import { lastRoom } from "../../device/lastRoom.js";
import { preferences } from "../../device/preferences.js";
import { createRoom } from "../../session/socket.js";
import { t } from "../../text/index.js";
import { Way } from "../../ui/Way.jsx";
import { Door, Tray } from "./Door.jsx";
import { useOpening } from "./useOpening.js";

/** Everyone cracks one code. When, and how many, decide whether in a race, a party or a club. */
export function WithGroup() {
  const { open } = useOpening();
  function race() {
    const { settings } = lastRoom.get();
    const name = preferences.get().name;
    open(() => createRoom({ settings: { ...settings, mode: "race" }, name }));
  }
  const [few, many] = [t("group-few"), t("group-many")];
  return (
    <Door title={t("door-group")}>
      <p class="door-question">{t("group-question")}</p>
      <Tray title={t("group-daily")}>
        <Way href="/c" icon="flag" title={t("group-club")} text={t("group-club-text")} online />
      </Tray>
      <Tray title={t("create-pace-live")}>
        <Way onClick={race} icon="people" title={few} text={t("group-race")} online />
        <Way href="/new?party" icon="screen" title={many} text={t("group-party")} online />
      </Tray>
      <Tray title={t("create-pace-relaxed")}>
        <Way href="/new?challenge" icon="link" title={few} text={t("group-challenge")} online />
        <Way
          href="/new?party=relaxed"
          icon="notes"
          title={many}
          text={t("group-homework")}
          online
        />
      </Tray>
    </Door>
  );
}
