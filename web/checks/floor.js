/** For ESLint: the built client, its dependencies included, runs in `browserslist`'s browsers. */

import css from "@eslint/css";
import baseline from "eslint-plugin-baseline-js";
import es from "eslint-plugin-es-x";

// What all browsers had by the end of 2022 is safe. The rest is listed by name.

const APIS = {
  available: 2022,
  includeWebApis: { preset: "safe" },
  includeJsBuiltins: { preset: "safe" },
  ignoreFeatures: [
    // The floor has it.
    "abortsignal-timeout",
    // Used only where they exist.
    ...[
      "badging",
      "intl-segmenter",
      "notifications",
      "print",
      "screen-wake-lock",
      "share",
      "vibration",
    ],
    // A transport of Socket.IO that is never chosen.
    "webtransport",
  ],
};

const STYLES = {
  available: 2022,
  // The floor has these. `@property` is only for speed.
  allowAtRules: ["container", "property"],
  allowFunctions: ["color-mix"],
  allowSelectors: ["has"],
  allowUnits: ["cqh", "cqw"],
  allowProperties: [
    ...["accent-color", "container-type", "outline", "overscroll-behavior"],
    // Only for looks.
    ...["forced-color-adjust", "scrollbar-color", "text-wrap"],
    // The build adds Safari's prefix.
    "user-select",
  ],
};

export default [
  { files: ["**/*.js"], ...es.configs["flat/restrict-to-es2023"] },
  {
    files: ["**/*.js"],
    linterOptions: { noInlineConfig: true },
    plugins: { baseline },
    rules: {
      "baseline/use-baseline": ["error", APIS],
      // Older than ES2023, but Safari has them only since 16.4.
      "es-x/no-class-static-block": "error",
      "es-x/no-regexp-lookbehind-assertions": "error",
    },
  },
  { files: ["**/gate-*.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  {
    files: ["**/*.css"],
    language: "css/css",
    plugins: { css },
    rules: { "css/use-baseline": ["error", STYLES] },
  },
];
