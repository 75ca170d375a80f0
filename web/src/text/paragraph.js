/** A full-width stop brings its own gap, so Chinese and Japanese put no space after it. */
const FULL_WIDTH_STOP = /[。！？]$/;

/** @param {string[]} sentences Each whole, with its full stop. */
export const paragraphText = (sentences) =>
  sentences.reduce((text, next) => text + (FULL_WIDTH_STOP.test(text) ? "" : " ") + next);
