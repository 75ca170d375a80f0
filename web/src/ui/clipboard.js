/**
 * Copies a field's text. A plain-http address has no clipboard API, only the old command; if that
 * fails too, the text is left selected for copying by hand.
 * @param {HTMLInputElement} field
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}
