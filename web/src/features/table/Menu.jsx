import "./menu.css";
import { t } from "../../text/index.js";
import { AboutLink } from "../../ui/AboutLink.jsx";
import { Button } from "../../ui/Button.jsx";
import { Confirm, Sheet } from "../../ui/Sheet.jsx";
import { sizeName, sizeText } from "../rules/summary.js";
import { attempt, Opener, useGame } from "./game.jsx";
import { HowToPlay, Keys, mayReview, SettingsSheet } from "./lazyParts.js";
import { isAlone, Players } from "./Players.jsx";
import { HelpButton } from "./panels.jsx";

/**
 * The menu behind the settings button, and the sheets that every game has.
 * @param {import("./Table.jsx").Parent & {resignText?: import("../../text/index.js").TextKey}} props
 *   The children are more items, particular to the kind of session.
 */
export function Menu({ children, resignText }) {
  const { session, view, title, sheet, openSheet, closeSheet } = useGame();
  const { game, settings } = view.room;
  if (sheet === "settings") return <SettingsSheet onClose={closeSheet} />;
  if (sheet === "help") return <HowToPlay rules={settings.rules} onClose={closeSheet} />;
  if (sheet === "keys")
    return <Keys rules={settings.rules} onHelp={() => openSheet("help")} onClose={closeSheet} />;
  if (sheet instanceof Object) return <Confirm {...sheet} onClose={closeSheet} />;
  if (sheet !== "menu") return null;

  const resigning = {
    title: t("resign-title"),
    text: t(resignText ?? view.mode.resignText(view)),
    action: t("resign-action"),
    onConfirm: () => attempt(session, { type: "game:resign", game }),
  };

  return (
    <Sheet title={title} onClose={closeSheet}>
      {view.mode.isFreePlay && (
        <>
          <p class="field-hint menu-rules">
            {sizeName(settings.rules)} · {sizeText(settings.rules)}
          </p>
          {!isAlone(view) && <Players />}
        </>
      )}
      <div class="menu">
        <Button icon="home" href="/">
          {t("menu-home")}
        </Button>
        <Opener icon="settings" label={t("settings-title")} sheet="settings" />
        <HelpButton />
        {view.may.includes("game:resign") && (
          <Opener icon="flag" label={resigning.action} sheet={resigning} />
        )}
        {mayReview(view) && <Opener icon="chart" label={t("review-title")} sheet="review" />}
        {children}
        <AboutLink kind="plain" />
      </div>
    </Sheet>
  );
}
