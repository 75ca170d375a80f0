/** In each list the first match wins, since browsers also name the ones that they resemble. */
const BROWSERS = {
  Edge: /Edg/,
  Opera: /OPR|OPT/,
  "Samsung Internet": /Samsung/,
  Firefox: /Firefox|FxiOS/,
  Chrome: /Chrome|CriOS/,
  Safari: /Safari/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

/**
 * What a device is called in its player's list, such as "Chrome, Android".
 * @param {Pick<Navigator, "userAgent" | "maxTouchPoints">} browser
 */
export function labelOf({ userAgent, maxTouchPoints }) {
  // An iPad says that it is a Mac.
  const agent = maxTouchPoints > 1 ? userAgent.replace("Macintosh", "iPad") : userAgent;
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, sign]) => sign.test(agent))?.[0] ?? [],
  );
  return names.join(", ");
}
