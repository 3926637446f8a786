import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { files: ["**/*.{js,cjs,mjs}"], ...js.configs.recommended },
  { files: ["assets/player/*.js", "tests/*.mjs"], languageOptions: { globals: globals.browser } },
  { files: ["**/*.{cjs,mjs}"], languageOptions: { globals: globals.node } },
  { files: ["**/*.css"], language: "css/css", ...css.configs.recommended },
  // Without it a slider keeps the browser's own colour.
  {
    files: ["**/*.css"],
    rules: { "css/use-baseline": ["error", { allowProperties: ["accent-color"] }] },
  },
];
