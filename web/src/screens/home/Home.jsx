import "./home.css";
import { useState } from "preact/hooks";
import { preferences } from "../../device/preferences.js";
import { recentRooms } from "../../device/recentRooms.js";
import { roomPath } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useStored, useTitle } from "../../ui/hooks.js";
import { Icon } from "../../ui/Icon.jsx";
import { HowToPlay } from "../help/HowToPlay.jsx";
import { sizeName } from "../rules/summary.js";
import { SettingsSheet } from "../SettingsSheet.jsx";
import { Hero } from "./Hero.jsx";
import { JoinForm } from "./JoinForm.jsx";

export function Home() {
  const [sheet, setSheet] = useState(/** @type {"help" | "settings" | null} */ (null));
  const { helpOffered } = useStored(preferences);
  const close = () => setSheet(null);
  useTitle();

  return (
    <main class="home">
      <div class="home-settings">
        <Button
          kind="quiet"
          icon="settings"
          label={t("settings.title")}
          onClick={() => setSheet("settings")}
        />
      </div>
      <Hero />
      <div class="home-body">
        <header>
          <h1>Pegbreak</h1>
          <p class="muted">{t("home.tagline")}</p>
        </header>
        <Way primary href="/new" icon="plus" title={t("home.create")} text={t("home.createText")} />
        <JoinForm />
        <RecentRooms />
        <Button kind="quiet" icon="help" onClick={() => setSheet("help")}>
          {t(helpOffered ? "help.title" : "home.firstVisit")}
        </Button>
      </div>
      {sheet === "help" && <HowToPlay onClose={close} />}
      {sheet === "settings" && <SettingsSheet onClose={close} />}
    </main>
  );
}

/**
 * One way into a game.
 * @param {object} props
 * @param {string} props.href
 * @param {import("../../ui/Icon.jsx").IconName} props.icon
 * @param {string} props.title
 * @param {string} props.text
 * @param {boolean} [props.primary]
 */
function Way({ href, icon, title, text, primary }) {
  return (
    <a class={primary ? "way way-primary" : "way"} href={href}>
      <span class="way-icon">
        <Icon name={icon} />
      </span>
      <span class="way-text">
        <strong>{title}</strong> <small>{text}</small>
      </span>
      <Icon name="forward" />
    </a>
  );
}

function RecentRooms() {
  const rooms = useStored(recentRooms);
  if (rooms.length === 0) return null;
  return (
    <section class="home-recent">
      <h2 class="field-label">{t("home.continue")}</h2>
      {rooms.map((room) => (
        <Way
          key={room.id}
          href={roomPath(room)}
          icon={room.watch ? "eye" : "play"}
          title={t("room.name", { id: room.id })}
          text={t(room.watch ? "home.watching" : "home.playing", { size: sizeName(room.rules) })}
        />
      ))}
    </section>
  );
}
