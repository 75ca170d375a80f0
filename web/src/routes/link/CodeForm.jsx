import { useId, useState } from "preact/hooks";
import { readLinkCode } from "../../features/linking/code.js";
import { t } from "../../text/index.js";
import { Button } from "../../ui/Button.jsx";

/**
 * @param {object} props
 * @param {(code: string) => void} props.onCode
 * @param {string} [props.own] The code that this device shows.
 * @param {string} [props.tried] One to correct, or to try again.
 */
export function CodeForm({ onCode, own, tried = "" }) {
  const [text, setText] = useState(tried);
  const [problem, setProblem] = useState("");
  const problemId = useId();

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    const code = readLinkCode(text);
    if (code && code !== own) onCode(code);
    else setProblem(t(code ? "linking.ownCode" : "linking.badCode"));
  }

  return (
    <form class="linking-form" onSubmit={submit}>
      <label class="field">
        <span class="field-label">{t("linking.field")}</span>
        <input
          class="input"
          placeholder={t("join.placeholder")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          aria-invalid={Boolean(problem)}
          aria-describedby={problem ? problemId : undefined}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setProblem("");
          }}
        />
      </label>
      <Button submit>{t("linking.field.action")}</Button>
      {problem && (
        <p id={problemId} class="problem" role="alert">
          {problem}
        </p>
      )}
    </form>
  );
}
