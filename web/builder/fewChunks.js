import { readFile } from "node:fs/promises";
import path from "node:path";
import { WEB } from "./bundle.js";

const COMPONENTS = /(\.jsx|later\.js)$/;

/**
 * esbuild makes a file for each set of lazy parts that share some code, which comes to dozens, and
 * a browser fetches six at a time. So every lazy component also imports these lazy ones, and each
 * of these imports those before it. What they need then stays together.
 * @param {string[]} sources
 * @returns {import("esbuild").Plugin}
 */
export const fewChunks = (sources) => ({
  name: "few-chunks",
  setup(build) {
    const layers = sources.map((source) => path.join(WEB, source));
    build.onResolve({ filter: COMPONENTS }, ({ kind, path: relative, resolveDir }) =>
      kind === "dynamic-import"
        ? { path: path.join(resolveDir, relative), pluginData: "lazy" }
        : null,
    );
    build.onLoad({ filter: COMPONENTS }, async ({ path: file, pluginData }) => {
      if (pluginData !== "lazy") return null;
      const below = layers.includes(file) ? layers.slice(0, layers.indexOf(file)) : layers;
      const imports = below.map((layer) => `import ${JSON.stringify(layer)};`);
      return { contents: [await readFile(file, "utf8"), ...imports].join("\n"), loader: "jsx" };
    });
  },
});
