import { navigate } from "../../ui/router.js";

/**
 * A choice that is kept in the address.
 * @param {{name: string, label: string, value: string, options: string[][]}} props Each option is a
 *   value and its text.
 */
export function Filter({ name, label, value, options }) {
  if (options.length < 2) return null;
  /** @param {string} chosen */
  function choose(chosen) {
    const { pathname, searchParams } = new URL(location.href);
    if (chosen) searchParams.set(name, chosen);
    else searchParams.delete(name);
    navigate([pathname, `${searchParams}`].filter(Boolean).join("?"), { replace: true });
  }
  return (
    <select
      class="input"
      aria-label={label}
      value={value}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {options.map(([option, text]) => (
        <option key={option} value={option}>
          {text}
        </option>
      ))}
    </select>
  );
}
