import { useId, useState } from "preact/hooks";
import { parseInvite, roomPath, transferPath, transferSecretIn } from "../../session/roomId.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";
import { useOffline } from "../../ui/hooks.js";
import { navigate } from "../../ui/router.js";

export function JoinForm() {
  const label = t(useOffline() ? "join.offline" : "join.label");
  const [text, setText] = useState("");
  const [refused, setRefused] = useState(false);
  const problemId = useId();

  /** @param {Event} event */
  async function join(event) {
    event.preventDefault();
    const invite = parseInvite(text);
    const secret = transferSecretIn(text);
    if (invite) return navigate(secret ? transferPath(invite.id, secret) : roomPath(invite));
    const linking = await import("../../features/linking/code.js").catch(() => {});
    const code = linking?.readLinkCode(text);
    if (code) navigate(`/link#${code}`);
    else setRefused(true);
  }

  return (
    <form class="join" onSubmit={join}>
      <label class="field">
        <span class="field-label">{label}</span>
        <input
          class="input"
          placeholder={t("join.placeholder")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={refused}
          aria-describedby={refused ? problemId : undefined}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setRefused(false);
          }}
        />
      </label>
      <Button submit>{t("join.action")}</Button>
      {refused && (
        <p id={problemId} class="problem" role="alert">
          {t("join.invalid")}
        </p>
      )}
    </form>
  );
}
