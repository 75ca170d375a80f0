/** Fails if the built client, its dependencies included, needs more than the oldest browsers have. */

import { readFileSync } from "node:fs";
import path from "node:path";
import { OUT } from "./bundle.js";
import { FLOOR } from "./floor.js";
import { tooNewInScripts, tooNewInStyles } from "./tooNew.js";

/** What is let through, and why. */
const EXCUSED = {
  "navigator.share": "Without it, the text is copied.",
  ".moveBefore": "Preact looks before it calls.",
  ".results": "A room's, not speech recognition's.",
  ".removed": "A party's player, not a WebXR event's.",
  ".notification": "Only an alert leads there, and a browser without it shows none.",
  WebTransport: "A transport of Socket.IO that is never chosen.",
  ".createBidirectionalStream": "The same.",
  "@property": "Only for speed.",
  "forced-color-adjust": "Safari has no forced colours.",
  "scrollbar-color": "Only for looks.",
  "text-wrap": "Only for looks.",
  "navigator.vibrate": "Called only where it exists.",
  "navigator.setAppBadge": "Called only where it exists.",
  "navigator.wakeLock": "Called only where it exists.",
  "user-select": "The build adds Safari's prefix.",
};

/** @param {string} file */
const read = (file) => readFileSync(path.join(OUT, file), "utf8");

/** @type {string[]} */
const files = ["sw.js", ...JSON.parse(read("assets.json"))];
/** @param {string} ending */
const built = (ending) => files.filter((file) => file.endsWith(ending)).map(read);

const found = [...tooNewInScripts(built(".js")), ...tooNewInStyles(built(".css").join(""))];
const faults = found.filter((name) => !(name in EXCUSED));
if (faults.length > 0) {
  console.error(`Too new for ${Object.entries(FLOOR).flat().join(" ")}: ${faults.join(", ")}`);
  console.error("Do without it, or say in web/builder/checkFloor.js why it is harmless.");
  process.exit(1);
}
