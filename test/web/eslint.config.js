import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["js/src/built", "examples/*/dist"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["js/src/**/*.js"], languageOptions: { globals: globals["shared-node-browser"] } },
  { files: ["examples/**/*.js", "js/site/**/*.js", "js/src/table/**/*.js", "js/src/coach/{browser,served,worker}.js"], languageOptions: { globals: globals.browser } },
  {
    files: ["js/src/table/**/*.js", "js/site/{cards,common,home,offline,progress,puzzles}/*.js"],
    ignores: ["js/site/progress/wins.js"], // whose sentences are a stored format
    rules: {
      "no-restricted-syntax": ["error", ...["Literal[value=SENTENCE]", "TemplateElement[value.raw=SENTENCE]"].map((selector) => ({
        selector: selector.replace("SENTENCE", "/^\\s*[A-Z][a-z]+( [a-z]|[.!?…]$)/"), message: "Take what a player reads from the catalogue of messages.",
      }))],
    },
  },
  // Browser tests pass functions into the page.
  { files: ["test/web/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
