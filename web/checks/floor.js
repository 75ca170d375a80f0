/** For ESLint: the built client, its dependencies included, runs in `browserslist`'s browsers. */

import css from "@eslint/css";
import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

/** What all browsers had by the end of 2022 is safe. The rest is listed by name. */
const STYLES = {
  available: 2022,
  // The floor has these. `@property` is only for speed.
  allowAtRules: ["container", "property"],
  allowFunctions: ["color-mix"],
  allowSelectors: ["has"],
  allowUnits: ["cqw"],
  allowProperties: [
    ...["accent-color", "container-type", "outline", "overscroll-behavior"],
    // Only for looks.
    ...["forced-color-adjust", "scrollbar-color", "text-wrap"],
    // The build adds Safari's prefix.
    "user-select",
  ],
};

export default [
  { files: ["**/*.js"], ...compat.configs["flat/recommended"] },
  { files: ["**/*.js"], ...es.configs["flat/restrict-to-es2023"] },
  {
    files: ["**/*.js"],
    linterOptions: { noInlineConfig: true },
    // The first is a transport of Socket.IO that is never chosen. The rest are used where they exist.
    settings: {
      polyfills: [
        "WebTransport",
        "navigator.setAppBadge",
        "navigator.vibrate",
        "navigator.wakeLock",
      ],
    },
    rules: {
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
