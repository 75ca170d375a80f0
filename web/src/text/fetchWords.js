/**
 * One part of a language. They are data and not a module, because a browser
 * may never try a failed import again.
 * @param {string} code
 * @param {"first" | "door" | "later"} part
 */
export async function fetchWords(code, part) {
  const address = document.querySelector(`meta[name="${code}-${part}"]`)?.getAttribute("content");
  // The first words of English are built in.
  if (!address) return {};
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address}: ${response.status}`);
  return response.json();
}
