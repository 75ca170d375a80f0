/** Fails if an import runs against the client's table in docs/architecture.md. */

import * as esbuild from "esbuild";
import { COMMON, ENTRY } from "./bundle.js";

/** @type {Record<string, string[]>} What each folder below the features may import. */
const BASE = {
  "board/input": ["board", "game", "text", "ui"],
  session: ["device", "game"],
  board: ["game", "text"],
  device: ["game", "text"],
  ui: ["text"],
  game: [],
  text: [],
};

/** A feature may import those on later lines, and all of the base. */
const FEATURES = [
  "party",
  "puzzle",
  "daily exercise games invitation pairing reactions rivals visit",
  "replay",
  "table",
  "records review",
  "hints",
  "settings",
  "alerts challenge charts clock file help history linking listing players rules solver",
].map((line) => line.split(" ").map((name) => `features/${name}`));

/** @param {string} file Gives nothing for a package, or for the entry and its neighbours. */
const folderOf = (file) => /^src\/((?:routes|features)\/\w+|board\/input|\w+)\//.exec(file)?.[1];

/** @param {string} folder A feature that is on no line may import nothing, so it gets noticed. */
function openTo(folder) {
  const line = FEATURES.findIndex((features) => features.includes(folder));
  if (line < 0 && !folder.startsWith("routes/")) return BASE[folder] ?? [];
  return [...FEATURES.slice(line + 1).flat(), ...Object.keys(BASE)];
}

const { metafile } = await esbuild.build({
  ...COMMON,
  entryPoints: [ENTRY],
  packages: "external",
  metafile: true,
  write: false,
});

for (const [file, { imports }] of Object.entries(metafile.inputs)) {
  const from = folderOf(file);
  for (const { path, external } of imports) {
    const to = folderOf(path) ?? path;
    if (!from || external || to === from || openTo(from).includes(to)) continue;
    console.error(`${file} may not import ${path}: see web/builder/checkImports.js.`);
    process.exitCode = 1;
  }
}
