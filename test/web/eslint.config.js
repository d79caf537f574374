import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["internal/web/assets/*.js"], languageOptions: { globals: globals.browser } },
  // Browser tests pass functions into the page.
  { files: ["test/web/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
