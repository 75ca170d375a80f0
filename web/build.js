/** Builds the client into the server's package. With --watch, again on every change. */

import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import * as esbuild from "esbuild";
import { buildOne, COMMON, DOOR, ENTRY, OUT, WEB, watching } from "./builder/bundle.js";
import { fewChunks } from "./builder/fewChunks.js";
import { FLOOR } from "./builder/floor.js";
import { asset, hashOf, publish, removeOldAssets } from "./builder/output.js";
import { buildStyles } from "./builder/styles.js";
import { builtInEnglish, readCatalogues, splitWords } from "./builder/words.js";

/** @import { Asset } from "./builder/output.js" */

/** Lazily loaded screens that people arrive at by a link, by how their paths start. */
const LINKED_SCREENS = {
  "/r/": DOOR,
  "/daily": "src/routes/daily/DailyRoute.jsx",
  "/puzzle": "src/routes/puzzle/PuzzleRoute.jsx",
  "/new": "src/routes/new/NewRoute.jsx",
};
const SHELL = ["/", "/favicon.svg", "/manifest.webmanifest", "/icon-192.png"];

/** The words that the entry was built without, by language and part. */
let otherWords = {};

/** @param {string} file */
const assetUrl = (file) => `/assets/${path.basename(file)}`;

/**
 * The file that was built from a source.
 * @param {esbuild.Metafile} metafile
 * @param {string} source
 */
function builtFrom({ outputs }, source) {
  const file = Object.keys(outputs).find((name) => outputs[name].entryPoint === source);
  if (!file) throw new Error(`The build made nothing from ${source}.`);
  return { file, ...outputs[file] };
}

/**
 * The addresses of a source's script and of the chunks it cannot start without. The largest chunks
 * come first, since a browser fetches only six files at a time.
 * @param {esbuild.Metafile} metafile
 * @param {string} source
 */
function scriptsOf(metafile, source) {
  const { file, imports } = builtFrom(metafile, source);
  const chunks = imports
    .filter(({ kind }) => kind === "import-statement")
    .sort((one, other) => metafile.outputs[other.path].bytes - metafile.outputs[one.path].bytes);
  return [file, ...chunks.map((chunk) => chunk.path)].map(assetUrl);
}

/**
 * A file of its own, since the Content-Security-Policy allows no script inside the page.
 * @param {esbuild.Metafile} metafile
 */
function buildPreloader(metafile) {
  const started = scriptsOf(metafile, ENTRY);
  const scripts = Object.entries(LINKED_SCREENS).map(([start, source]) => [
    start,
    scriptsOf(metafile, source).filter((script) => !started.includes(script)),
  ]);
  const define = { SCREEN_SCRIPTS: JSON.stringify(scripts) };
  return buildOne({ entryPoints: ["src/preload.js"], define });
}

/**
 * What tells a browser that is too old, in a syntax that any can read.
 * @param {Awaited<ReturnType<typeof readCatalogues>>} catalogues
 */
function buildGate(catalogues) {
  const sentences = Object.entries(catalogues).map(([code, words]) => [
    code,
    Object.entries(FLOOR).reduce(
      (sentence, [browser, version]) => sentence.replace(`{${browser}}`, version),
      String(words["page.tooOld"]),
    ),
  ]);
  const define = { TOO_OLD: JSON.stringify(Object.fromEntries(sentences)) };
  return buildOne({ entryPoints: ["src/gate.js"], define, target: "es5" });
}

/**
 * @param {esbuild.Metafile} metafile
 * @param {Asset[]} files
 * @param {Record<string, Asset>} words By language and part.
 */
function assetTags(metafile, [gate, preloader, styles, laterStyles], words) {
  const [entry, ...chunks] = scriptsOf(metafile, ENTRY);
  return [
    `<meta name="later-styles" content="${assetUrl(laterStyles.path)}" />`,
    ...Object.entries(words).map(
      ([part, file]) => `<meta name="${part}" content="${assetUrl(file.path)}" />`,
    ),
    `<script async src="${assetUrl(preloader.path)}"></script>`,
    `<link rel="stylesheet" href="${assetUrl(styles.path)}" />`,
    `<script defer src="${assetUrl(gate.path)}"></script>`,
    `<script type="module" src="${entry}"></script>`,
    ...chunks.map((chunk) => `<link rel="modulepreload" href="${chunk}" />`),
  ].join("\n    ");
}

/**
 * The service worker lists its release, so it changes whenever anything else does.
 * @param {string[]} files
 * @param {string} page
 */
async function buildWorker(files, page) {
  const define = { RELEASE: JSON.stringify({ name: hashOf(page + files), files }) };
  return (await buildOne({ entryPoints: ["worker/sw.js"], define })).contents;
}

/** @param {esbuild.BuildResult} result */
async function publishBuild({ errors, metafile, outputFiles }) {
  if (errors.length > 0 || !metafile || !outputFiles) return;
  const catalogues = await readCatalogues();
  const words = Object.fromEntries(
    Object.entries(otherWords).map(([part, messages]) => [
      part,
      asset(`${part}.json`, JSON.stringify(messages)),
    ]),
  );
  const files = [
    await buildGate(catalogues),
    await buildPreloader(metafile),
    ...(await buildStyles(metafile)),
    ...Object.values(words),
    ...outputFiles,
  ];
  for (const file of files) await publish(file.path, file.contents);
  for (const name of await readdir(path.join(WEB, "public"))) {
    await publish(path.join(OUT, name), await readFile(path.join(WEB, "public", name)));
  }
  // The page and the worker come last, so that everything they name is already there.
  const template = await readFile(path.join(WEB, "index.html"), "utf8");
  const page = template.replace("<!-- assets -->", assetTags(metafile, files, words));
  const assets = files.map((file) => assetUrl(file.path));
  await publish(path.join(OUT, "index.html"), page);
  await publish(path.join(OUT, "assets.json"), JSON.stringify(assets));
  await publish(path.join(OUT, "sw.js"), await buildWorker([...SHELL, ...assets], page));
  await removeOldAssets(files);
  console.log("Built the client.");
}

/** @type {esbuild.BuildOptions} */
const options = {
  ...COMMON,
  entryPoints: [ENTRY],
  // With every lazy part importing the entry, all that a first visit needs is one chunk.
  // Otherwise it is cut into a chunk for each set of parts that share some of it.
  inject: [ENTRY],
  chunkNames: "[name]-[hash]",
  splitting: true,
  loader: { ".css": "empty" },
  format: "esm",
  // Chromium then compiles while it downloads, and not during the first tap that needs the code.
  banner: { js: "//# allFunctionsCalledOnLoad" },
  sourcemap: watching,
  metafile: true,
  write: false,
  plugins: [
    fewChunks([DOOR, "src/routes/room/Screen.jsx"]),
    builtInEnglish(async () => {
      const { builtIn, files } = await splitWords();
      otherWords = files;
      return builtIn;
    }),
    { name: "publish", setup: (build) => build.onEnd(publishBuild) },
  ],
};

if (watching) {
  await (await esbuild.context(options)).watch();
} else {
  // esbuild has already printed what went wrong.
  await esbuild.build(options).catch(() => process.exit(1));
}
