/** What every part of the build asks of esbuild. */

import path from "node:path";
import { fileURLToPath } from "node:url";
import * as esbuild from "esbuild";
import { FLOOR } from "./floor.js";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const OUT = path.join(WEB, "../server/pegbreak/static");
export const ENTRY = "src/main.jsx";
/** All that an invite needs before its welcome card shows. */
export const DOOR = "src/routes/room/RoomRoute.jsx";

export const watching = process.argv.includes("--watch");

/** @satisfies {esbuild.BuildOptions} */
export const COMMON = {
  absWorkingDir: WEB,
  outdir: path.join(OUT, "assets"),
  entryNames: "[name]-[hash]",
  bundle: true,
  target: Object.entries(FLOOR).map(([browser, version]) => browser + version),
  jsx: "automatic",
  jsxImportSource: "preact",
  minify: !watching,
  logLevel: "warning",
};

/** @param {esbuild.BuildOptions} options */
export const buildOne = async (options) =>
  (await esbuild.build({ ...COMMON, ...options, write: false })).outputFiles[0];
