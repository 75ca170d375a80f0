import "./new.css";
import { useMemo, useState } from "preact/hooks";
import { randomBelow } from "../../device/random.js";
import { createChallenge } from "../../features/challenge/create.js";
import { RulesForm } from "../../features/rules/RulesForm.jsx";
import { NameField } from "../../features/settings/NameField.jsx";
import { RulesSheet } from "../../features/setup/RulesSheet.jsx";
import * as Table from "../../features/table/index.js";
import { roomFor, startMatch } from "../../game/match.js";
import { DEFAULT_RULES } from "../../game/rules.js";
import { buildView } from "../../session/view.js";
import { t } from "../../text/index.js";

/** @import { Rules } from "../../game/types.js" */

/**
 * A game that gets no further than its code: setting that makes the challenge.
 * @param {Rules} rules
 */
function codeOnly(rules) {
  const match = startMatch(
    "challenge",
    { mode: "classic", clues: "auto", first_maker: 0, rules },
    randomBelow,
  );
  const room = roomFor(match, 0, []);
  const view = buildView({ ...room, seats: room.seats.slice(0, 1), may: ["code:set"] }, 0, {
    local: true,
  });
  /** @type {import("../../session/types.js").Session} */
  const session = {
    subscribe: () => () => {},
    close() {},
    async send(command) {
      const made =
        "code" in command &&
        command.code &&
        (await createChallenge({ rules, code: command.code }, { replace: true }));
      return made ? { ok: true } : { ok: false, error: { reason: "no_answer", message: "" } };
    },
  };
  return { session, view };
}

export function SetChallenge() {
  const [rules, setRules] = useState(DEFAULT_RULES);
  const game = useMemo(() => codeOnly(rules), [rules]);
  const title = t("group-challenge");
  return (
    <Table.GameProvider {...game} title={title}>
      <Table.Root status={{ title, detail: t("challenge-setting") }}>
        <Table.Lead>
          <Table.Status>
            <Table.Opener icon="grid" label={t("setup-title")} sheet="rules" />
          </Table.Status>
          <div class="challenge-name">
            <NameField />
          </div>
        </Table.Lead>
        <Table.Stage />
        <Table.Trail>
          <Table.RulesPanel />
        </Table.Trail>
      </Table.Root>
      <Table.Menu />
      <ChooseRules rules={rules} onChoose={setRules} />
    </Table.GameProvider>
  );
}

/** @param {{rules: Rules, onChoose: (rules: Rules) => void}} props */
function ChooseRules({ rules, onChoose }) {
  const { sheet, closeSheet } = Table.useGame();
  if (sheet !== "rules") return null;
  return (
    <RulesSheet chosen={{ rules }} onChoose={(it) => onChoose(it.rules)} onClose={closeSheet}>
      {(draft, change) => <RulesForm rules={draft.rules} onChange={(rules) => change({ rules })} />}
    </RulesSheet>
  );
}
