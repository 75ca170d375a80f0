import "./new.css";
import { useRef, useState } from "preact/hooks";
import { markCreated } from "../../device/identity.js";
import { checkRules } from "../../game/rules.js";
import { roomPath } from "../../session/roomId.js";
import { refusalText, t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useTitle } from "../../ui/hooks.js";
import { isOffline } from "../../ui/network.js";
import { Page } from "../../ui/Page.jsx";
import { Problem } from "../../ui/Problem.jsx";
import { navigate } from "../../ui/router.js";

/**
 * A page that makes a room or a party, and enters it.
 * @param {object} props
 * @param {string} props.title
 * @param {string} props.action
 * @param {{href: string, label: string}} [props.back]
 * @param {import("../../game/types.js").Rules} props.rules
 * @param {() => Promise<import("../../game/types.js").Ack<{room?: {id: string}, party?: {id: string}}>>} props.make
 * @param {string} [props.flaw] What else is wrong with the choices.
 * @param {(path: string) => string} [props.addressOf] Where to go for what was made.
 * @param {import("preact").ComponentChildren} props.children
 */
export function CreateForm({
  title,
  action,
  back,
  rules,
  make,
  flaw,
  addressOf = String,
  children,
}) {
  const [creating, setCreating] = useState(false);
  const [problem, setProblem] = useState("");
  const form = useRef(/** @type {HTMLFormElement | null} */ (null));
  useTitle(title);

  /** @param {Event} event */
  async function create(event) {
    event.preventDefault();
    const impossible = checkRules(rules);
    if (impossible) return setProblem(t(`error-${impossible}`));
    if (flaw) return setProblem(flaw);
    if (isOffline()) return setProblem(t("page-offlineText"));
    setCreating(true);
    setProblem("");
    const answer = await make();
    if (!form.current) return;
    setCreating(false);
    if (!answer.ok) return setProblem(refusalText(answer.error));
    const { id = "" } = answer.room ?? answer.party ?? {};
    markCreated(id);
    navigate(addressOf(roomPath({ id })), { replace: true });
  }

  return (
    <Page title={title} back={back}>
      <form ref={form} class="stack create" onSubmit={create} onChange={() => setProblem("")}>
        <section class="card">{children}</section>
        <div class="page-action">
          <Problem text={problem} />
          <Button submit kind="primary" busy={creating}>
            {creating ? t("create-busy") : action}
          </Button>
        </div>
      </form>
    </Page>
  );
}
