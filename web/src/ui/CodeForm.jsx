import { useId, useState } from "preact/hooks";
import { t } from "../text/index.js";
import { Button } from "./Button.jsx";
import { Problem } from "./Problem.jsx";

/**
 * A field for a code or a link, and the button that follows it.
 * @param {object} props
 * @param {string} props.label
 * @param {string} props.action
 * @param {(text: string) => Promise<string | undefined>} props.follow Gives the reason, if it cannot.
 * @param {string} [props.initial]
 * @param {string} [props.example]
 */
export function CodeForm({ label, action, follow, initial = "", example = t("join-placeholder") }) {
  const [text, setText] = useState(initial);
  const [problem, setProblem] = useState("");
  const problemId = useId();

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    setProblem((await follow(text)) ?? "");
  }

  return (
    <form class="code-form" onSubmit={submit}>
      <label class="field">
        <span class="field-label">{label}</span>
        <input
          class="input"
          placeholder={example}
          dir="ltr"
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
      <Button submit>{action}</Button>
      <Problem id={problemId} text={problem} />
    </form>
  );
}
