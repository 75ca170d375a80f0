/**
 * Undoes what chats, keyboards and trackers do to an address.
 * @param {string} path
 */
export function tidyPath(path) {
  // Unlike decodeURIComponent, this gets past an escape that was cut in two.
  const unescaped = new URLSearchParams(`=${path}`).get("") ?? "";
  return unescaped
    .normalize("NFKC")
    .toLowerCase()
    .split(/[?#&]/)[0]
    .replace(/\p{Cf}/gu, "")
    .replace(/×/g, "x")
    .replace(/[\u2010-\u2015\u2212](?=\d)/g, "-");
}
