import js from "@eslint/js";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    // A page's scripts are joined into one, so they share their names; tsc checks those.
    files: ["client/reports/page/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  { files: ["examples/node/*.js"], languageOptions: { globals: { console: "readonly" } } },
];
