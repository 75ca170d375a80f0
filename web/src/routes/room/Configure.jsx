import { useState } from "preact/hooks";
import { lastRoom } from "../../device/lastRoom.js";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import { ModeChoice, PaceChoice, SettingsFields } from "../../features/rules/SettingsFields.jsx";
import { optionsText } from "../../features/rules/summary.js";
import { attempt, useGame } from "../../features/table/index.js";
import { termsText, twoSeats } from "../../features/visit/terms.js";
import { checkRules, rulesKey } from "../../game/rules.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Notice } from "../../ui/Notice.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { isForOne } from "./parts.jsx";

/** @import { Settings } from "../../game/types.js" */

/** The host's form for the mode and rules of the next game. */
export function Configure() {
  const { session, view, openSheet, closeSheet } = useGame();
  const { room } = view;
  const { upcoming = room.settings } = room;
  const seat = twoSeats(room)[0] === view.seat ? 0 : 1;
  const [settings, setSettings] = useState(upcoming);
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
    if (impossible) return setProblem(t(`error-${impossible}`));
    const command = /** @type {const} */ ({ type: "room:configure", game: room.game, settings });
    // Nothing is asked when a room is made, so the next one starts as this one was set up.
    if (room.phase === "waiting") {
      lastRoom.set({
        settings: { ...settings, first_maker: settings.first_maker === seat ? 0 : 1 },
      });
    }
    const codeSet =
      room.phase === "waiting" &&
      view.boards.some(({ maker, code_set }) => maker !== null && code_set);
    if (codeSet && keyOf(settings) !== keyOf(upcoming)) {
      return openSheet({
        title: t("configure-clearCode-title"),
        text: t("configure-clearCode-text"),
        action: t("configure-short"),
        onConfirm: () => attempt(session, command),
      });
    }
    setSaving(true);
    const answer = await session.send(command);
    setSaving(false);
    if (answer.ok) closeSheet();
    else setProblem(refusalText(answer.error));
  }

  return (
    <>
      {!isForOne(room) && <ModeChoice mode={settings.mode} onChange={change} />}
      <PaceChoice settings={settings} onChange={change} />
      <RulesForm
        rules={settings.rules}
        summary={optionsText({ ...settings, pace: undefined })}
        onChange={(rules) => change({ rules })}
      >
        <SettingsFields settings={settings} seat={seat} onChange={change} />
      </RulesForm>
      <div class="sheet-action">
        {problem ? (
          <Problem text={problem} />
        ) : (
          scored &&
          settings.mode !== room.settings.mode && (
            <p class="field-hint">{t("configure-resetsScore")}</p>
          )
        )}
        <Button kind="primary" busy={saving} onClick={save}>
          {t("configure-action")}
        </Button>
      </div>
    </>
  );
}

/**
 * What the next game will be, with the host's way to change it.
 * @param {{onlyIfChanged: boolean}} props Another notice needs the room more.
 */
export function NextGame({ onlyIfChanged }) {
  const { view, openSheet } = useGame();
  const mayConfigure = view.may.includes("room:configure");
  const { phase, boards, settings, next_settings, upcoming = settings } = view.room;
  const worthSaying = next_settings || (mayConfigure && !onlyIfChanged);
  if (phase !== "over" || !worthSaying) return null;
  const unchanged = { ...settings, first_maker: /** @type {0 | 1} */ (boards[0].breaker) };
  return (
    <div role="status">
      <Notice
        text={t("configure-next", { settings: termsText(view, upcoming, unchanged) })}
        action={mayConfigure ? t("configure-short") : undefined}
        onAction={() => openSheet("configure")}
      />
    </div>
  );
}

/** @param {import("../../game/types.js").Settings} settings A view spells out rules that the form leaves out. */
const keyOf = (settings) => JSON.stringify({ ...settings, rules: rulesKey(settings.rules) });
