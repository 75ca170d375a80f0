import { locale } from "./index.js";

/** @param {number} moment One within weeks, such as when homework closes. */
export const dateText = (moment) =>
  new Date(moment).toLocaleString(locale(), {
    weekday: "long",
    day: "numeric",
    month: "long",
    hour: "numeric",
    minute: "numeric",
  });
