import "./room.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { deviceToken, markCreated } from "../../device/identity.js";
import { preferences } from "../../device/preferences.js";
import { checkRules, DEFAULT_RULES } from "../../game/rules.js";
import { navigate } from "../../router.js";
import { roomPath } from "../../session/roomId.js";
import { createRoom } from "../../session/socket.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { Page } from "../Page.jsx";
import { RulesForm } from "../rules/RulesForm.jsx";
import { NameField } from "../SettingsSheet.jsx";
import { ListedSwitch, SettingsFields } from "./SettingsFields.jsx";

/** @import { Settings } from "../../game/types.js" */

/** @type {Settings} */
const DEFAULTS = { mode: "classic", clues: "manual", first_maker: 0, rules: DEFAULT_RULES };

/** @param {{search: string}} props With `?listed`, the room starts out listed. */
export function CreateRoom({ search }) {
  const [settings, setSettings] = useState(DEFAULTS);
  const [listed, setListed] = useState(new URLSearchParams(search).has("listed"));
  const [creating, setCreating] = useState(false);
  const [problem, setProblem] = useState("");
  const left = useRef(false);
  useEffect(
    () => () => {
      left.current = true;
    },
    [],
  );
  useTitle(t("create.title"));

  /** @param {Partial<Settings>} changes */
  function change(changes) {
    setSettings({ ...settings, ...changes });
    setProblem("");
  }

  /** @param {Event} event */
  async function create(event) {
    event.preventDefault();
    const impossible = checkRules(settings.rules);
    if (impossible) return setProblem(t(`error.${impossible}`));
    setCreating(true);
    setProblem("");
    const { name } = preferences.get();
    const answer = await createRoom(deviceToken(), { name, settings, listed });
    if (left.current) return;
    setCreating(false);
    if (!answer.ok) return setProblem(refusalText(answer.error));
    markCreated(answer.room.id);
    navigate(roomPath(answer.room), { replace: true });
  }

  return (
    <Page title={t("create.title")}>
      <form class="create" onSubmit={create}>
        <section class="card">
          <h2>{t("create.players")}</h2>
          <SettingsFields settings={settings} seat={0} onChange={change} />
          <NameField />
          <ListedSwitch value={listed} onChange={setListed} />
        </section>
        <section class="card">
          <h2>{t("create.rules")}</h2>
          <RulesForm rules={settings.rules} onChange={(rules) => change({ rules })} />
        </section>
        <div class="create-action">
          {problem && (
            <p class="problem" role="alert">
              {problem}
            </p>
          )}
          <Button submit kind="primary" busy={creating}>
            {t(creating ? "create.busy" : "create.action")}
          </Button>
        </div>
      </form>
    </Page>
  );
}
