import { useEffect, useState } from "preact/hooks";
import { keepSetup, parseSetup } from "../../device/setups.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { useAnswer } from "../crowd/useAnswer.js";
import { useGame } from "../table/index.js";
import { flawOf, requestFor, settled } from "./request.js";
import { SetupForm } from "./SetupForm.jsx";

/** The set-up form in a lobby's sheet. */
export function ChangeSetup() {
  const { session, closeSheet } = useGame();
  const saved = useAnswer("party:setup", {});
  const [changed, change] = useState(/** @type {ReturnType<typeof parseSetup>} */ (null));
  const [problem, setProblem] = useState("");
  useEffect(() => setProblem(""), [changed]);
  if (saved && !saved.ok) return <Problem text={refusalText(saved.error)} />;
  const setup = changed ?? parseSetup(saved);
  if (!setup) return <p class="muted">{t("page-loading")}</p>;

  const save = async () => {
    if (flawOf(setup)) return setProblem(flawOf(setup));
    const answer = await session.send({ type: "party:configure", ...requestFor(setup) });
    if (!answer.ok) return setProblem(refusalText(answer.error));
    keepSetup(settled(setup));
    closeSheet();
  };

  return (
    <>
      <SetupForm setup={setup} onChange={change} />
      <div class="sheet-action">
        <Problem text={problem} />
        <Button kind="primary" onClick={save}>
          {t("configure-action")}
        </Button>
      </div>
    </>
  );
}
