/** The ways to hand a text or a link to someone else. */

/**
 * Opens the system's share sheet.
 * @param {ShareData} data
 * @returns {Promise<boolean>} False if there is none, or it failed. Closing it is no failure.
 */
export async function offerToShare(data) {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

/**
 * Copies a field's text. A plain-http address has no clipboard API, only the old command; if that
 * fails too, the text is left selected for copying by hand.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus({ preventScroll: true });
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/**
 * Copies a text that no field shows.
 * @param {string} text
 */
export async function copyText(text) {
  const focused = document.activeElement;
  const field = document.createElement("textarea");
  Object.assign(field, { value: text, readOnly: true, className: "visually-hidden" });
  // Everything outside an open dialog is inert.
  (document.querySelector("dialog:modal") ?? document.body).append(field);
  const copied = await copyFrom(field);
  field.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
