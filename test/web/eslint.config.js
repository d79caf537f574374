import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["internal/pages/assets/{fairdeal,puzzles,stopwatch,table}.js"] }, // generated from js/src
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["js/src/**/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["internal/pages/assets/*.js", "js/src/table/*.js", "js/src/coach/{browser,served,worker}.js"], languageOptions: { globals: globals.browser } },
  // Browser tests pass functions into the page.
  { files: ["test/web/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
