/** Builds the client into the server's package. `make dev` serves it from its source instead. */

import { readFileSync } from "node:fs";
import { defineConfig } from "vite";
import { compression } from "vite-plugin-compression2";
import { VitePWA } from "vite-plugin-pwa";
import project from "../package.json" with { type: "json" };
import { compileWords, LOCALES, languageCodes, partsOf, plainMessage } from "./compileWords.js";
import { rudeWords } from "./rudeWords.js";

/** The oldest browsers that play, such as `{ safari: "16.2" }`. */
const FLOOR = Object.fromEntries(project.browserslist.map((query) => query.split(" >= ")));
const target = Object.entries(FLOOR).map((browser) => browser.join(""));

/** `make dev` runs the server on the port after this one. */
const port = Number(process.env.PORT ?? 8000);
const server = { target: `http://127.0.0.1:${port + 1}`, ws: true };

/** @param {string} name */
const sourceOf = (name) => readFileSync(new URL(`src/${name}`, import.meta.url), "utf8");

/** @type {import("vite").Plugin} */
const words = {
  name: "words",
  buildStart: compileWords,
  watchChange: (file) => void (file.startsWith(LOCALES) && compileWords()),
  generateBundle() {
    for (const code of languageCodes()) {
      this.emitFile({ type: "asset", fileName: `words/${code}.ftl`, source: partsOf(code).server });
    }
    const source = JSON.stringify(rudeWords());
    this.emitFile({ type: "asset", fileName: "words/rude.json", source });
  },
};

/** @type {import("vite").Plugin} Those that cannot wait for the entry, or be modules. */
const earlyScripts = {
  name: "early-scripts",
  apply: "build",
  buildStart() {
    const sentences = languageCodes().map((code) => [code, plainMessage(code, "page-tooOld")]);
    const source = sourceOf("tooOld.js")
      .replace("TOO_OLD", JSON.stringify(Object.fromEntries(sentences)))
      .replace(/\{ ?\$(\w+) ?\}/g, (_, browser) => FLOOR[browser]);
    const apology = this.getFileName(this.emitFile({ type: "asset", name: "tooOld.js", source }));
    const gate = sourceOf("gate.js").replace("TOO_OLD_SCRIPT", `"/${apology}"`);
    this.emitFile({ type: "asset", name: "gate.js", source: gate });
    this.emitFile({ type: "asset", name: "headStart.js", source: sourceOf("headStart.js") });
  },
  transformIndexHtml(_, { bundle = {} }) {
    const src = `/${Object.keys(bundle).find((file) => file.startsWith("assets/gate-"))}`;
    return [{ tag: "script", attrs: { defer: true, src } }];
  },
};

export default defineConfig({
  plugins: [
    words,
    earlyScripts,
    compression({ include: /^(assets\/.*|[^/]*\.(html|svg|webmanifest))$/ }),
    VitePWA({
      strategies: "injectManifest",
      srcDir: "worker",
      filename: "sw.js",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        globPatterns: ["assets/*.{css,ftl,js}", "*.{html,svg,webmanifest}", "icon-192.png"],
        rollupFormat: "iife",
        target,
      },
    }),
  ],
  oxc: { jsx: { importSource: "preact" } },
  server: {
    host: process.env.PEGBREAK_HOST ?? true,
    port,
    strictPort: true,
    proxy: { "^/(api/|healthz|socket.io/)": server },
  },
  build: {
    outDir: "../server/pegbreak/static",
    emptyOutDir: true,
    target,
    // The server reads it, to announce a linked screen's files in the page.
    manifest: "files.json",
    // The Content-Security-Policy allows no fetch of a data: address.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      output: {
        // Chromium then compiles while it downloads, and not during the first tap that needs the code.
        postBanner: "//# allFunctionsCalledOnLoad",
        // Each group takes what its files import, unless an earlier group has it. Without them
        // a welcome card would wait for dozens of files, and a browser fetches six at a time.
        codeSplitting: {
          groups: [
            { name: "main", tags: ["$initial"] },
            { name: "entrance", test: /routes.room.RoomRoute/ },
            // A party's board needs this much of a room's game, and no more.
            { name: "gauges", test: /features.(clock|charts.Spread)|text.duration/ },
            { name: "game", test: /routes.room.Screen/ },
          ],
        },
      },
    },
  },
});
