import { useState } from "preact/hooks";
import { checkRules } from "../../game/rules.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Sheet } from "../../ui/Sheet.jsx";
import { RulesForm } from "../rules/RulesForm.jsx";
import { settingsText } from "../rules/summary.js";
import { seatAsOneOfTwo, upcomingSettings } from "./nextGame.js";
import { SettingsFields } from "./SettingsFields.jsx";

/** @import { Room, Settings } from "../../game/types.js" */
/** @import { Session, View } from "../../session/types.js" */

/**
 * The host's form for the mode and rules of the next game.
 * @param {{session: Session, room: Room, seat: number, onClose: () => void}} props
 */
export function Configure({ session, room, seat, onClose }) {
  const [settings, setSettings] = useState(() => upcomingSettings(room));
  const [saving, setSaving] = useState(false);
  const [problem, setProblem] = useState("");
  const scored = room.seats.some((player) => player?.score);

  /** @param {Partial<Settings>} changes */
  function change(changes) {
    setSettings({ ...settings, ...changes });
    setProblem("");
  }

  async function save() {
    const impossible = checkRules(settings.rules);
    if (impossible) return setProblem(t(`error.${impossible}`));
    setSaving(true);
    const answer = await session.send({ type: "room:configure", game: room.game, settings });
    setSaving(false);
    if (answer.ok) onClose();
    else setProblem(refusalText(answer.error));
  }

  return (
    <Sheet title={t("configure.title")} onClose={onClose}>
      <SettingsFields settings={settings} seat={seatAsOneOfTwo(room, seat)} onChange={change} />
      <RulesForm rules={settings.rules} onChange={(rules) => change({ rules })} />
      <div class="configure-action">
        {problem ? (
          <p class="problem" role="alert">
            {problem}
          </p>
        ) : (
          scored &&
          settings.mode !== room.settings.mode && (
            <p class="field-hint">{t("configure.resetsScore")}</p>
          )
        )}
        <Button kind="primary" busy={saving} onClick={save}>
          {t("configure.action")}
        </Button>
      </div>
    </Sheet>
  );
}

/**
 * What the next game will be, with the host's way to change it.
 * @param {{view: View, onConfigure: () => void}} props
 */
export function NextGame({ view: { room, mayConfigure }, onConfigure }) {
  return (
    <div role="status">
      <Notice
        text={t("configure.next", { settings: settingsText(upcomingSettings(room)) })}
        action={mayConfigure ? t("configure.short") : undefined}
        onAction={onConfigure}
      />
    </div>
  );
}
