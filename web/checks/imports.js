/** For dependency-cruiser: imports run down the client's table in docs/architecture.md. */

/** What each folder below the features may import. */
const BASE = {
  "board/input": ["board", "game", "text", "ui"],
  session: ["device", "game"],
  board: ["game", "text"],
  device: ["game", "text"],
  ui: ["text"],
  game: [],
  text: ["text/compiled"],
};

/** A feature may import those on later lines, and all of the base. */
const FEATURES = [
  "party",
  "projector setup",
  "crowd",
  "puzzle",
  "daily devices exercise games invitation pairing reactions rivals visit",
  "replay",
  "table",
  "records review",
  "challenge hints",
  "settings",
  "alerts charts clock club file help history players rules solver",
].map((line) => line.split(" ").map((name) => `features/${name}`));

/** @param {string[]} folders */
const filesIn = (folders) => folders.map((folder) => `^web/src/${folder}/[^/]+$`);

/**
 * @param {string} folder
 * @param {string[]} others
 */
const mayImport = (folder, others) => ({
  from: { path: filesIn([`(${folder})`]) },
  to: { path: filesIn(["$1", ...others]) },
});

export default {
  allowedSeverity: "error",
  allowed: [
    { from: { path: "^web/src/[^/]+$" }, to: {} },
    mayImport("routes/\\w+", [...FEATURES.flat(), ...Object.keys(BASE)]),
    ...FEATURES.map((line, index) =>
      mayImport(line.join("|"), [...FEATURES.slice(index + 1).flat(), ...Object.keys(BASE)]),
    ),
    ...Object.entries(BASE).map(([folder, others]) => mayImport(folder, others)),
  ],
  options: { includeOnly: "^web/src" },
};
