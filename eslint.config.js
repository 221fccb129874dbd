import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/", "fuzz/target/", ".venv/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["crates/**/*.js", "site/**/*.js"], languageOptions: { globals: globals.browser } },
  // These run in Node, and some hand functions to the browser.
  { files: ["tests/**/*.js", "site/build/*.js", "scripts/**/*.js", "fuzz/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
