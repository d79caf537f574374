import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["js/src/built", "examples/*/dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["js/src/**/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["examples/**/*.js", "js/site/**/*.js", "js/src/table/*.js", "js/src/coach/{browser,served,worker}.js"], languageOptions: { globals: globals.browser } },
  // Browser tests pass functions into the page.
  { files: ["test/web/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
