// Paths are from crates/cli, since ESLint looks at nothing above the folder that it runs in.

import css from "@eslint/css";
import js from "@eslint/js";
import globals from "globals";

export default [
  { files: ["**/*.{js,cjs,mjs}"], ...js.configs.recommended },
  { files: ["player/{src,tests}/**/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["player/tests/**/*.js", "**/*.{cjs,mjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["{assets,tests/programs}/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
  },
  { files: ["**/*.css"], language: "css/css", ...css.configs.recommended },
  // Without it a slider keeps the browser's own colour.
  {
    files: ["**/*.css"],
    rules: { "css/use-baseline": ["error", { allowProperties: ["accent-color"] }] },
  },
];
