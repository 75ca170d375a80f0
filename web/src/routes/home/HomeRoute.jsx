import "./home.css";
import { useState } from "preact/hooks";
import { digest } from "../../device/digest.js";
import { preferences } from "../../device/preferences.js";
import { yourClubs } from "../../device/yourClubs.js";
import { yourGames } from "../../device/yourGames.js";
import { useDaily } from "../../features/daily/useDaily.js";
import { DeviceNotice } from "../../features/devices/DeviceNotice.jsx";
import { OnePlayerWay } from "../../features/games/LocalWays.jsx";
import { EarlierGamesOffer } from "../../features/history/EarlierGamesOffer.jsx";
import { HowToPlay, SettingsSheet } from "../../features/table/lazyParts.js";
import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Wordmark } from "../../ui/Wordmark.jsx";
import { Doors } from "./Doors.jsx";
import { JoinForm } from "./JoinForm.jsx";
import { Today } from "./Today.jsx";
import { Waiting } from "./Waiting.jsx";

const isNewcomer = () =>
  !preferences.get().helpOffered &&
  digest.get().count + yourGames.get().length + yourClubs.get().length === 0;

export function HomeRoute() {
  const [sheet, setSheet] = useState(/** @type {"help" | "settings" | null} */ (null));
  const [newcomer] = useState(isNewcomer);
  const daily = useDaily();
  const close = () => setSheet(null);
  useTitle();

  return (
    <main class="home">
      <header>
        <h1>
          <Wordmark />
        </h1>
        <Button kind="quiet" href="/history">
          {t("home-history")}
        </Button>
        <Button
          kind="quiet"
          icon="settings"
          label={t("settings-title")}
          onClick={() => setSheet("settings")}
        />
      </header>
      <div class="home-first">
        <p class="home-tagline" data-newcomer={newcomer}>
          {t("home-tagline")} {newcomer && <a href="/learn">{t("help-learn")}</a>}
        </p>
        <Waiting {...daily} />
      </div>
      <nav class="wood ways home-board">
        <Today {...daily} />
        <OnePlayerWay look="lit" />
        <Doors />
      </nav>
      <div class="home-last">
        <DeviceNotice />
        <EarlierGamesOffer />
        <JoinForm />
        <footer class="aside-links">
          <Button kind="quiet" icon="help" onClick={() => setSheet("help")}>
            {t("help-title")}
          </Button>
          <AboutLink />
        </footer>
      </div>
      {sheet === "help" && <HowToPlay onClose={close} />}
      {sheet === "settings" && <SettingsSheet onClose={close} />}
    </main>
  );
}
