/** The blank braille cell is the one character that shows nothing and that no category holds. */
const SHOWS = /[^\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{M}\p{Default_Ignorable_Code_Point}\u2800]/u;

/**
 * A name as typed, or nothing if it would show nothing. The server has the same rule.
 * @param {string} [name]
 */
export const shownName = (name = "") => (SHOWS.test(name) ? name.trim() : "");

const MOST_CHARACTERS = 40;
const MOST_BYTES = 400;

/**
 * Characters as people count them: a family emoji is one. Firefox before 125 counts its parts.
 * @param {string} text
 */
export const charactersOf = (text) =>
  Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
    : [...text];

/**
 * As much of a name as the server takes.
 * @param {string} name
 */
export function fittedName(name) {
  // A segmenter is slow to start, and most names cannot be too long.
  if (name.length <= MOST_CHARACTERS) return name;
  const kept = charactersOf(name).slice(0, MOST_CHARACTERS);
  while (new TextEncoder().encode(kept.join("")).length > MOST_BYTES) kept.pop();
  return kept.join("");
}
