/** Text that runs right to left, and the invisible marks that keep it apart from text that does not. */

const RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}\p{sc=Thaa}\p{sc=Nkoo}\p{sc=Adlm}]/u;

/** @param {string} code A language's. */
export const directionOf = (code) =>
  /Arab|Hebr|Syrc|Thaa|Nkoo|Adlm/.test(`${new Intl.Locale(code).maximize().script}`)
    ? "rtl"
    : "ltr";

/** @param {string} text It then keeps its own direction, and leaves that of its neighbours alone. */
export const isolated = (text) => `\u2068${text}\u2069`;

/** @param {string} text For a file, in which the marks would spoil a search or a sort. */
export const unmarked = (text) => text.replace(/[\u2068\u2069]/g, "");

/** @param {string} text Where every letter runs left to right, the marks do nothing. */
export const withNeededMarks = (text) => (RIGHT_TO_LEFT.test(text) ? text : unmarked(text));
