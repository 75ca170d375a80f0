/** Builds the client into the server's package. With --watch, again on every change. */

import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as esbuild from "esbuild";

const WEB = path.dirname(fileURLToPath(import.meta.url));
const OUT = path.join(WEB, "../server/pegbreak/static");
const ENTRY = "src/main.jsx";
const SHELL = ["/", "/favicon.svg", "/manifest.webmanifest", "/icon-192.png"];
const OLD_ASSET_MS = 10 * 60_000;
const COMPRESSIBLE = /\.(css|html|js|json|svg|webmanifest)$/;

const watching = process.argv.includes("--watch");

/** @param {string} file */
const assetUrl = (file) => `/assets/${path.basename(file)}`;

/**
 * A running server never sees half a file.
 * @param {string} file
 * @param {Uint8Array | string} contents
 */
async function writeAtomically(file, contents) {
  const partial = path.join(OUT, `.partial-${process.pid}`);
  await writeFile(partial, contents);
  await rename(partial, file);
}

/**
 * @param {string} file
 * @param {Uint8Array | string} contents
 */
async function publish(file, contents) {
  await mkdir(path.dirname(file), { recursive: true });
  if (COMPRESSIBLE.test(file)) {
    await writeAtomically(`${file}.gz`, gzipSync(contents, { level: 9 }));
    await writeAtomically(`${file}.br`, brotliCompressSync(contents));
  }
  await writeAtomically(file, contents);
}

/**
 * The tags that load the entry, its styles and the chunks it cannot start without.
 * @param {esbuild.Metafile} metafile
 */
function assetTags({ outputs }) {
  const entry = Object.keys(outputs).find((file) => outputs[file].entryPoint === ENTRY);
  if (!entry) throw new Error(`The build made nothing from ${ENTRY}.`);
  const { cssBundle, imports } = outputs[entry];
  return [
    ...(cssBundle ? [`<link rel="stylesheet" href="${assetUrl(cssBundle)}" />`] : []),
    `<script type="module" src="${assetUrl(entry)}"></script>`,
    ...imports
      .filter(({ kind }) => kind === "import-statement")
      .map((chunk) => `<link rel="modulepreload" href="${assetUrl(chunk.path)}" />`),
  ].join("\n    ");
}

/**
 * An old file stays for a while, since a page that is open may still ask for it.
 * @param {esbuild.OutputFile[]} current
 */
async function removeOldAssets(current) {
  const names = new Set(current.map((file) => path.basename(file.path)));
  for (const name of await readdir(path.join(OUT, "assets"))) {
    if (names.has(name.replace(/\.(gz|br)$/, ""))) continue;
    const file = path.join(OUT, "assets", name);
    const written = await stat(file).catch(() => null);
    if (written && Date.now() - written.mtimeMs > OLD_ASSET_MS) await rm(file, { force: true });
  }
}

/**
 * The service worker lists its release, so it changes whenever anything else does.
 * @param {string[]} files
 * @param {string} page
 */
async function buildWorker(files, page) {
  const name = createHash("sha256")
    .update(page + files)
    .digest("hex")
    .slice(0, 12);
  const { code } = await esbuild.transform(await readFile(path.join(WEB, "worker/sw.js")), {
    define: { RELEASE: JSON.stringify({ name, files }) },
    minify: true,
  });
  return code;
}

/** @param {esbuild.BuildResult} result */
async function publishBuild({ errors, metafile, outputFiles }) {
  if (errors.length > 0 || !metafile || !outputFiles) return;
  for (const file of outputFiles) await publish(file.path, file.contents);
  for (const name of await readdir(path.join(WEB, "public"))) {
    await publish(path.join(OUT, name), await readFile(path.join(WEB, "public", name)));
  }
  // The page and the worker come last, so that everything they name is already there.
  const template = await readFile(path.join(WEB, "index.html"), "utf8");
  const page = template.replace("<!-- assets -->", assetTags(metafile));
  const assets = outputFiles.map((file) => assetUrl(file.path));
  await publish(path.join(OUT, "index.html"), page);
  await publish(path.join(OUT, "sw.js"), await buildWorker([...SHELL, ...assets], page));
  await removeOldAssets(outputFiles);
  console.log("Built the client.");
}

/** @type {esbuild.BuildOptions} */
const options = {
  absWorkingDir: WEB,
  entryPoints: [ENTRY],
  outdir: path.join(OUT, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["chrome123", "firefox120", "safari17.5"],
  jsx: "automatic",
  jsxImportSource: "preact",
  minify: !watching,
  sourcemap: watching,
  metafile: true,
  write: false,
  logLevel: "warning",
  plugins: [{ name: "publish", setup: (build) => build.onEnd(publishBuild) }],
};

if (watching) {
  await (await esbuild.context(options)).watch();
} else {
  // esbuild has already printed what went wrong.
  await esbuild.build(options).catch(() => process.exit(1));
}
