import "./home.css";
import { useEffect, useState } from "preact/hooks";
import { YourGames } from "../../features/games/YourGames.jsx";
import { catchUpHistory } from "../../features/history/keep.js";
import { HowToPlay, SettingsSheet } from "../../features/table/lazyParts.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline, useTitle } from "../../ui/hooks.js";
import { DailyWay } from "./DailyWay.jsx";
import { Hero } from "./Hero.jsx";
import { JoinForm } from "./JoinForm.jsx";
import { ListedWay } from "./ListedWay.jsx";
import { OnePlayerWay, TwoPlayersWay } from "./LocalWays.jsx";
import { Way } from "./Way.jsx";

export function HomeRoute() {
  const [sheet, setSheet] = useState(/** @type {"help" | "settings" | null} */ (null));
  const offline = useOffline();
  const close = () => setSheet(null);
  useTitle();
  useEffect(catchUpHistory, []);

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
      <header>
        <Hero />
        <div>
          <h1>Pegbreak</h1>
          <p class="muted">{t("home.tagline")}</p>
        </div>
      </header>
      <div class="home-body">
        <YourGames />
        <OnePlayerWay />
        <Way
          href="/pair"
          icon="invite"
          title={t("home.someone")}
          text={t("home.someoneText")}
          unreachable={offline}
        />
        <div class="home-tiles">
          <DailyWay offline={offline} />
          <Way
            kind="tile"
            href="/new?computer"
            icon="computer"
            title={t("home.computer")}
            text={t("home.computerText")}
            unreachable={offline}
          />
          <TwoPlayersWay />
          <Way
            kind="tile"
            href="/new"
            icon="plus"
            title={t("home.create")}
            text={t("home.createText")}
            unreachable={offline}
          />
          <Way
            kind="tile"
            href="/new?challenge"
            icon="link"
            title={t("home.challenge")}
            text={t("home.challengeText")}
            unreachable={offline}
          />
          <Way
            kind="tile"
            href="/new?party"
            icon="screen"
            title={t("home.party")}
            text={t("home.partyText")}
            unreachable={offline}
          />
        </div>
        <JoinForm offline={offline} />
        <ListedWay offline={offline} />
        <div class="home-links">
          <Button kind="quiet" icon="help" onClick={() => setSheet("help")}>
            {t("help.title")}
          </Button>
          <Button kind="quiet" icon="trophy" href="/history">
            {t("home.history")}
          </Button>
        </div>
      </div>
      {sheet === "help" && <HowToPlay onClose={close} />}
      {sheet === "settings" && <SettingsSheet onClose={close} />}
    </main>
  );
}
