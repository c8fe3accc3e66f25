import js from "@eslint/js";
import globals from "globals";

const MARKUP_SINKS = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  js.configs.recommended,
  {
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "no-eval": "error",
      "no-console": "error",
      "no-restricted-properties": ["error", ...MARKUP_SINKS.map((property) => ({ property, message: "Users' text must stay text: use h()." }))],
    },
  },
  { files: ["static/**"], ignores: ["static/js/client/**"], languageOptions: { globals: globals.browser } },
  { files: ["static/js/client/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  // Tests also hold functions that run in the page.
  { files: ["test/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
