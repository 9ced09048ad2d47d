// Run from the project's root, so that the paths below start there.

import js from "@eslint/js";
import globals from "globals";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
  property,
  message: "Text must never be treated as markup.",
}));

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  {
    files: ["crates/app/src/page/files/**/*.js", "web/{files,bundles}/**/*.js"],
    languageOptions: { globals: globals.browser },
    rules: { "no-eval": "error", "no-restricted-properties": ["error", ...markup] },
  },
  { files: ["browser/**/*.js", "web/*.js", "crates/cli/**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["crates/cli/**/*.{js,cjs}", "crates/app/src/stress/**/*.js", "examples/**/*.js"],
    languageOptions: { sourceType: "commonjs", globals: globals.node },
    rules: { "no-unused-vars": ["error", { varsIgnorePattern: "^(solution|ricochet_note)$" }] },
  },
  // LeetCode's template declares its function so.
  { files: ["crates/cli/tests/solutions/problems/*.js"], rules: { "no-var": "off", "no-unused-vars": ["error", { vars: "local" }] }, languageOptions: { sourceType: "script" } },
  // These are left as learners write them.
  { ignores: ["crates/cli/tests/solutions/learners", "crates/bench/faults"] },
];
