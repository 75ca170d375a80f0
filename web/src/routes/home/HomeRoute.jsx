import "./home.css";
import { useState } from "preact/hooks";
import { digest } from "../../device/digest.js";
import { preferences } from "../../device/preferences.js";
import { yourClubs } from "../../device/yourClubs.js";
import { yourGames } from "../../device/yourGames.js";
import { DeviceNotice } from "../../features/devices/DeviceNotice.jsx";
import { YourGames } from "../../features/games/YourGames.jsx";
import { EarlierGamesOffer } from "../../features/history/EarlierGamesOffer.jsx";
import { HowToPlay, SettingsSheet } from "../../features/table/lazyParts.js";
import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Hero } from "./Hero.jsx";
import { JoinForm } from "./JoinForm.jsx";
import { OnePlayerWay } from "./LocalWays.jsx";
import { Ways } from "./Ways.jsx";
import { YourClubs } from "./YourClubs.jsx";

const isNewcomer = () =>
  !preferences.get().helpOffered &&
  digest.get().count + yourGames.get().length + yourClubs.get().length === 0;

export function HomeRoute() {
  const [sheet, setSheet] = useState(/** @type {"help" | "settings" | null} */ (null));
  const [newcomer] = useState(isNewcomer);
  const close = () => setSheet(null);
  useTitle();

  return (
    <main class="home" data-newcomer={newcomer}>
      <header>
        <h1>Pegbreak</h1>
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
      <div class="home-welcome">
        <Hero />
        <p>{t("home-tagline")}</p>
      </div>
      <div class="home-start">
        <YourClubs />
        <YourGames />
        <OnePlayerWay />
        {newcomer && (
          <Button kind="quiet" icon="help" href="/learn">
            {t("help-learn")}
          </Button>
        )}
        <DeviceNotice />
        <JoinForm />
        <EarlierGamesOffer />
      </div>
      <Ways />
      <footer>
        <Button kind="quiet" icon="help" onClick={() => setSheet("help")}>
          {t("help-title")}
        </Button>
        <AboutLink />
      </footer>
      {sheet === "help" && <HowToPlay onClose={close} />}
      {sheet === "settings" && <SettingsSheet onClose={close} />}
    </main>
  );
}
